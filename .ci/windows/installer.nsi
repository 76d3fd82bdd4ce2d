; The installer and the uninstaller, for one user. build.py defines the names in capitals and runs this in its folder.
; Both delete only what the installed inventory lists, and remove a folder only once it is empty.
Target amd64-unicode
; Deflate packs in a fraction of LZMA's time, unpacks faster too, and needs no room for a temporary copy.
SetCompressor zlib
SetCompress ${COMPRESS}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Naqhara"
!define CLASSES "Software\Classes"
!define INVENTORY "$INSTDIR\${FILES}\inventory.txt"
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

!macro RemoveInstalledFiles
  SetDetailsPrint textonly
  ClearErrors
  FileOpen $0 "${INVENTORY}" r
  ${IfNot} ${Errors}
    ${Do}
      ClearErrors
      FileReadUTF16LE $0 $1
      ${IfThen} ${Errors} ${|} ${Break} ${|}
      StrCpy $1 $1 -2
      StrCpy $2 $1 "" -1
      ${If} $2 == "\"
        RMDir "$INSTDIR\$1"
      ${ElseIf} $1 != ""
        Delete "$INSTDIR\$1"
      ${EndIf}
    ${Loop}
    FileClose $0
    Delete "${INVENTORY}"
  ${EndIf}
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
FunctionEnd

Section
  Call CheckFolder
  !insertmacro WaitUntilClosed
  !insertmacro RemoveInstalledFiles

  ; These come first, so that an interrupted installation can be removed or repeated.
  SetOutPath "$INSTDIR\${FILES}"
  File "inventory.txt"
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

  SetOutPath "$INSTDIR"
  File /r "stage/*"
  ; Bytecode would add a fifth to the installer. It is written now, so that the first start need not.
  ExecWait '"$INSTDIR\${FILES}\pythonw.exe" -c "import torch, naqhara.gui.shell.application"'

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
  !insertmacro RemoveInstalledFiles
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR\${FILES}"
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
