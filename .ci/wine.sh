# shellcheck shell=bash
# Makes `wine` able to run a Windows build, in target/wine. Source it after install.sh.

# Without the preloader, the randomized heap of a new process now and then covers 0x7ffe0000, where
# Wine must map a page, and CreateProcess fails with error 1359.
need_packages gcc-mingw-w64-x86-64-win32 wine wine64 wine64-preloader locales
need_targets x86_64-pc-windows-gnu

wine_directory=$PWD/target/wine
export WINEPREFIX=$wine_directory/prefix WINEDEBUG=-all
# A debugger would wait after a crash, and a desktop would hold the pipes of whoever started it.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,explorer.exe="

# Wine takes its code page from the locale. This one gives 949, as on Korean Windows.
wine=(env LOCPATH="$wine_directory" LC_ALL=ko_KR.UTF-8 wine)

prng=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -f $wine_directory/ready ]]; then
    mkdir -p "$wine_directory"
    localedef --inputfile ko_KR --charmap UTF-8 "$wine_directory/ko_KR.UTF-8"
    "${wine[@]}" wineboot --init
    "${wine[@]}" winecfg -v win10
    # Many a user's name, and so their temporary directory, has Hangul and a space in it.
    mkdir -p "$WINEPREFIX/drive_c/홍 길동"
    "${wine[@]}" reg add 'HKCU\Environment' /f /v TMP /d 'C:\홍 길동' >/dev/null
    # Rust's standard library imports this, and Wine 8 lacks it.
    [[ -f $prng ]] || x86_64-w64-mingw32-gcc -shared -o "$prng" -x c - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE p, SIZE_T n) { return SystemFunction036(p, (ULONG)n); }
C
    wineserver --wait
    touch "$wine_directory/ready"
fi

# The judge's toolchains. The gcc is 5.3, as old as a learner's is likely to be.
need_windows_tools() {
    local tools=$wine_directory/tools
    need_conda "$tools" --platform win-64 python=3.11 nodejs=22 openjdk=21 m2w64-gcc
    export WINEPATH="Z:$tools;Z:$tools/Library/lib/jvm/bin;Z:$tools/Library/bin;Z:$tools/Library/mingw-w64/bin"
}
