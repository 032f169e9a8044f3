@echo off
rem run         runs your program
rem run test    runs the examples
setlocal
cd /d "%~dp0"
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"
set "status=3"
rem The highest level of Java that both the course and this JDK have.
set "release="
for %%l in (@levels@) do if not defined release "%bin%javac" --release %%l -version >nul 2>&1 && set "release=%%l"
if not defined release (
    echo Install a JDK, version @java@ or later, such as Temurin from https://adoptium.net.
    goto end
)

rem The files are UTF-8. JDK 17 would take them for the system's code page, which is MS950 in Taiwan.
set "compile=-encoding UTF-8 --release %release% -g -cp lib\* -d build\classes"
set "flags=-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp build\classes;resources;@tests@;lib\*"
set "page=65001"
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set /a "page=%%p" 2>nul
call :use_code_page 65001 <nul >nul 2>&1
if exist build\classes rmdir /s /q build\classes
set sources=
for /r src %%f in (*.java) do call set sources=%%sources%% "%%f"
if /i "%~1"=="test" goto test
"%bin%javac" %compile% %sources% && "%bin%java" %flags% @class@ %*
goto restore

:test
if not exist @tests@ (
    echo This exercise has no examples.
    cmd /c exit 2
    goto restore
)
for /r @tests@ %%f in (*.java) do call set sources=%%sources%% "%%f"
"%bin%javac" %compile% %sources% && "%bin%java" %flags% -ea @runner@ build\classes

:restore
set "status=%ERRORLEVEL%"
call :use_code_page %page% <nul >nul 2>&1

:end
exit /b %status%

rem chcp clears the screen when it enters or leaves a Chinese, Japanese or Korean code page, which would wipe the output.
:use_code_page
if "%page%"=="65001" exit /b 0
for %%p in (932 936 949 950) do if "%page%"=="%%p" goto use_code_page_quietly
chcp %1
exit /b 0
:use_code_page_quietly
powershell -NoProfile -NonInteractive -Command "[Console]::InputEncoding = [Console]::OutputEncoding = [Text.Encoding]::GetEncoding(%1)"
exit /b 0
