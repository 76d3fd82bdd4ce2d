/* Naqhara.exe (with WINDOW defined) and naqhara-cli.exe. Each runs the bundled Python inside its own process, so that
   the taskbar shows and pins Naqhara. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#ifdef WINDOW
#define MODULE L"naqhara.gui.main"
#define INTERPRETER L"pythonw.exe" /* Child processes run this one, which opens no console. */
#else
#define MODULE L"naqhara.engine.cli.main"
#define INTERPRETER L"python.exe"
#endif

#define START \
    L"import sys; sys.executable = sys.prefix + r'\\" INTERPRETER L"'; from " MODULE L" import main; sys.exit(main())"
#define LONGEST 32768

static int fail(void) {
#ifdef WINDOW
    /* Linking to user32 would make Wine load its own C runtime ahead of Python's, and numpy needs Python's. */
    typedef int(WINAPI * Box)(HWND, LPCWSTR, LPCWSTR, UINT);
    Box box = (Box)(void *)GetProcAddress(LoadLibraryW(L"user32.dll"), "MessageBoxW");
    box(NULL, L"Naqhara could not start. Run its installer again: your projects are kept.", L"Naqhara", MB_ICONERROR);
#else
    fputs("naqhara-cli: Its files are missing or damaged. Run the installer again.\n", stderr);
#endif
    return 1;
}

int wmain(int count, wchar_t **given) {
    static wchar_t path[LONGEST + MAX_PATH];
    if (!GetModuleFileNameW(NULL, path, LONGEST)) return fail();
    wcscpy(wcsrchr(path, L'\\') + 1, FILES);
    /* This also stops the search for libraries in the current folder, which may hold anybody's files. */
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    if (!python || !arguments) return fail();
    arguments[0] = given[0];
    arguments[1] = L"-I";
    arguments[2] = L"-c";
    arguments[3] = START;
    memcpy(arguments + 4, given + 1, (count - 1) * sizeof *given);
    /* sys.exit ends the process, so this returns only after an exception that nothing caught. */
    int code = ((int (*)(int, wchar_t **))(void *)GetProcAddress(python, "Py_Main"))(count + 3, arguments);
#ifdef WINDOW
    if (code) return fail();
#endif
    return code;
}
