; The installer and the uninstaller, for one user. build.py defines the names in capitals and runs this in its folder.
; The uninstaller deletes only the files that it was built with, and removes a folder only once it is empty.
Target amd64-unicode
; Deflate packs in a fraction of LZMA's time, unpacks faster too, and needs no room for a temporary copy.
SetCompressor zlib
SetCompress ${COMPRESS}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Naqhara"
!define CLASSES "Software\Classes"
!define UNINSTALLER "$INSTDIR\Uninstall Naqhara.exe"
!define EXIT_RUNNING 3
!define EXIT_FOLDER 4
!define EXIT_WINDOWS 5

Name "Naqhara"
BrandingText "Naqhara ${VERSION}"
OutFile "Naqhara-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Naqhara"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Naqhara"
VIAddVersionKey /LANG=0 FileDescription "Naqhara installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "naqhara.ico"
!define MUI_UNICON "naqhara.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Naqhara.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic

!macro Text name english arabic
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_ARABIC} "${arabic}"
!macroend
!insertmacro Text Running "Naqhara is running. Close its windows and any naqhara-cli, then try again." \
  "برنامج Naqhara قيد التشغيل. أغلق نوافذه وأوامر naqhara-cli، ثم أعد المحاولة."
!insertmacro Text Unwritable "You cannot write to this folder. Choose another." \
  "لا يمكنك الكتابة في هذا المجلد. اختر مجلدًا آخر."
!insertmacro Text TooLong "This folder's path is too long. Choose a shorter one." \
  "مسار هذا المجلد طويل جدًا. اختر مسارًا أقصر."
!insertmacro Text TooOld "Naqhara needs Windows 10 or later." "يحتاج Naqhara إلى Windows 10 أو أحدث."
!insertmacro Text Kept "Naqhara will be removed. Your projects, glossary and settings are kept." \
  "سيُزال Naqhara، وتبقى مشاريعك ومسردك وإعداداتك."
!insertmacro Text Removing "Removing the installed version…" "جارٍ إزالة الإصدار المثبَّت…"
!insertmacro Text Project "Naqhara project" "مشروع Naqhara"

; A silent run says why on the console that started it, and in its exit code.
!macro Refuse text code
  ${If} ${Silent}
    System::Call "kernel32::AttachConsole(i -1)"
    System::Call "kernel32::GetStdHandle(i -12) p .r0"
    FileWrite $0 "${text}$\r$\n"
    SetErrorLevel ${code}
    Quit
  ${EndIf}
  MessageBox MB_OK|MB_ICONSTOP "${text}"
  Abort
!macroend

; Windows lets nobody write to a library that a process has loaded.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\${FILES}\${PYTHON_DLL}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILES}\${PYTHON_DLL}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIf} ${Silent}
      !insertmacro Refuse "$(Running)" ${EXIT_RUNNING}
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" IDCANCEL`
      SetErrorLevel ${EXIT_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse "$(TooOld)" ${EXIT_WINDOWS}
  ${EndIf}
FunctionEnd

Function CheckFolder
  SetDetailsPrint none
  StrLen $0 "$INSTDIR\"
  IntOp $0 $0 + ${LONGEST_PATH}
  ${If} $0 >= 260
    !insertmacro Refuse "$(TooLong)" ${EXIT_FOLDER}
  ${EndIf}
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Refuse "$(Unwritable)" ${EXIT_FOLDER}
  ${EndIf}
  Delete $0
  SetDetailsPrint textonly
FunctionEnd

Section
  Call CheckFolder
  !insertmacro WaitUntilClosed
  ${If} ${FileExists} "${UNINSTALLER}"
    DetailPrint "$(Removing)"
    SetDetailsPrint none
    ExecWait '"${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
    SetDetailsPrint textonly
  ${EndIf}

  ; These come first, so that an interrupted installation can be removed or repeated.
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Naqhara"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Naqhara.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0

  File /r "stage/*"
  ; Bytecode would add a fifth to the installer. It is written now, so that the first start need not.
  ExecWait '"$INSTDIR\${FILES}\pythonw.exe" -I -c "import torch, naqhara.gui.shell.application"'

  ; The program starts in this folder, so its file dialogs do not offer its own.
  StrCpy $OUTDIR "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Naqhara.lnk" "$INSTDIR\Naqhara.exe" "" "$INSTDIR\Naqhara.exe" 0
  WriteRegStr HKCU "${CLASSES}\.naqhara" "" "Naqhara.Project"
  WriteRegStr HKCU "${CLASSES}\Naqhara.Project" "" "$(Project)"
  WriteRegStr HKCU "${CLASSES}\Naqhara.Project\DefaultIcon" "" "$INSTDIR\Naqhara.exe,0"
  WriteRegStr HKCU "${CLASSES}\Naqhara.Project\shell\open\command" "" '"$INSTDIR\Naqhara.exe" "%1"'
  !insertmacro AnnounceFileTypes
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  SetDetailsPrint none
  !include "removal.nsh"
  ; An upgrade keeps the shortcut, which the user may have pinned.
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/UPGRADE" $1
  ${IfNotThen} ${Errors} ${|} Return ${|}
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"

  ; A copy that was installed later, in another folder, keeps its entries.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Naqhara.lnk"
    DeleteRegKey HKCU "${CLASSES}\.naqhara"
    DeleteRegKey HKCU "${CLASSES}\Naqhara.Project"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceFileTypes
  ${EndIf}
SectionEnd
