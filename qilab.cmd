@echo off
rem Runs qilab on Windows. In a checkout it first builds, if the sources have changed. Elsewhere it runs the
rem qilab.jar beside it, on the Java in runtime\ if that is there too. docs/install.md is the manual.
rem Rules for editing: ASCII only, because cmd reads this file in whatever code page is active. Paths stay in quotes
rem and are never arguments of CALL, which would expand them twice. Delayed expansion stays off: it eats exclamation marks.
setlocal EnableExtensions DisableDelayedExpansion
set "ERRORLEVEL="
set "advice=Install a JDK, version 17 or later, such as Temurin from https://adoptium.net, and point JAVA_HOME at it."

call :find_root
if exist "%root%pom.xml" goto in_checkout
if exist "%root%qilab.jar" goto installed
>&2 echo qilab: This script belongs beside qilab's pom.xml or qilab.jar. Put that folder on the PATH instead of copying the script.
exit /b 3

:installed
if exist "%root%runtime\release" set "JAVA_HOME=%root%runtime"
call :find_jdk <nul
if errorlevel 1 exit /b 3
set "jar=%root%qilab.jar"
set "cache=%LOCALAPPDATA%\qilab\cache"
if defined QILAB_CACHE set "cache=%QILAB_CACHE:"=%"
rem A class-data archive fits one jar in one place.
for %%j in ("%jar%") do set "archive=%cache%\installed%%~pjqilab-%%~zj-%version%.jsa"
goto run

:in_checkout
call :find_jdk <nul
if errorlevel 1 exit /b 3
pushd "%root%"
if errorlevel 1 exit /b 3
call :build <nul
set "status=%ERRORLEVEL%"
popd
if not "%status%"=="0" exit /b 3
set "jar=%root%web\target\launcher\%id%.jar"
set "archive=%root%web\target\launcher\%id%-%version%.jsa"

:run
rem The JVM's own warnings would go to standard output, where they corrupt a report.
set "flags=-Xshare:auto -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:+UseSerialGC -Dfile.encoding=UTF-8"
rem JDK 17 and later JDKs have different names for the console's encoding.
set "flags=%flags% -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"
set "command=%~1"
if "%command%"=="--lang" set "command=%~3"
if "%command%"=="--course" set "command=%~3"
set "tuning=-XX:TieredStopAtLevel=1"
for %%c in (serve batch verify worker) do if "%command%"=="%%c" set "tuning=%tuning% -Xms32m -Xmx320m"
if "%command%"=="benchmark" set "tuning=-Xms32m -Xmx320m"
if "%command%"=="grade" set "tuning=%tuning% -XX:Tier3InvocationThreshold=3000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=10000 -XX:Tier3BackEdgeThreshold=10000"
rem Without an archive, the next grade has it made: see LauncherFiles.
set sharing="-Dqilab.archive=%archive%"
if exist "%archive%" set sharing="-XX:SharedArchiveFile=%archive%" -XX:+VerifySharedSpaces

set "page=65001"
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set /a "page=%%p" 2>nul
call :use_code_page 65001 <nul >nul 2>&1
"%jdk%\bin\java.exe" %flags% %tuning% %sharing% %QILAB_JAVA_OPTS% -jar "%jar%" %*
set "status=%ERRORLEVEL%"
call :use_code_page %page% <nul >nul 2>&1
exit /b %status%

rem Only in a subroutine is this right when the script was found through the PATH by a quoted name.
:find_root
set "root=%~dp0"
exit /b 0

rem Sets jdk to the JDK's folder, and version.
:find_jdk
set "jdk="
set "version=0"
if not defined JAVA_HOME goto ask_java
set "jdk=%JAVA_HOME:"=%"
if exist "%jdk%\bin\java.exe" goto check_jdk
>&2 echo qilab: JAVA_HOME is "%jdk%", which has no bin\java.exe. %advice%
exit /b 1
:ask_java
rem The java.exe on the PATH is often a shim, and only the JVM behind it knows where it lives.
for /f "tokens=1,* delims== " %%a in ('java -XshowSettings:properties -version 2^>^&1') do if "%%a"=="java.home" set "jdk=%%b"
if defined jdk goto check_jdk
>&2 echo qilab: No Java was found. %advice%
exit /b 1
:check_jdk
rem eol skips the line MODULES, which is too long for Wine.
if exist "%jdk%\release" for /f "usebackq eol=M tokens=1,2 delims==" %%a in ("%jdk%\release") do if "%%a"=="JAVA_VERSION" set "version=%%~b"
for /f "delims=.-+" %%v in ("%version%") do set "major=%%v"
if %major% GEQ 17 goto check_javac
>&2 echo qilab: The Java in "%jdk%" is too old. %advice%
exit /b 1
:check_javac
if exist "%jdk%\bin\javac.exe" exit /b 0
>&2 echo qilab: The Java in "%jdk%" is only a runtime, without the compiler javac. %advice%
exit /b 1

rem Sets id to the name of an up-to-date private jar. It runs in the project's root.
:build
"%jdk%\bin\java.exe" -XX:TieredStopAtLevel=1 -cp web\target\launcher CheckoutBuild check >nul 2>&1
if errorlevel 1 "%jdk%\bin\java.exe" -XX:TieredStopAtLevel=1 .mvn\launcher\CheckoutBuild.java 1>&2
if errorlevel 1 exit /b 1
for /f "usebackq" %%i in ("web\target\launcher\id") do set "id=%%i"
exit /b 0

rem chcp clears the screen when it enters or leaves a Chinese, Japanese or Korean code page, which would wipe the output.
:use_code_page
if "%page%"=="65001" exit /b 0
for %%p in (932 936 949 950) do if "%page%"=="%%p" goto use_code_page_quietly
chcp %1
exit /b 0
:use_code_page_quietly
powershell -NoProfile -NonInteractive -Command "[Console]::InputEncoding = [Console]::OutputEncoding = [Text.Encoding]::GetEncoding(%1)"
exit /b 0
