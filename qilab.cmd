@echo off
rem Runs qilab on Windows, after building it if the sources have changed. docs/install.md is the manual.
rem Rules for editing: ASCII only, because cmd reads this file in whatever code page is active. Paths stay in quotes
rem and are never arguments of CALL, which would expand them twice. Delayed expansion stays off: it eats exclamation marks.
setlocal EnableExtensions DisableDelayedExpansion
set "ERRORLEVEL="
set "advice=Install a JDK, version 17 or later, such as Temurin from https://adoptium.net, and point JAVA_HOME at it."
set "inputs=.mvn grader\src\main web\src\main exercises solutions"
set "work=web\target\launcher"

call :find_jdk <nul
if errorlevel 1 exit /b 3
call :find_root
pushd "%root%"
if errorlevel 1 exit /b 3
call :prepare <nul
set "status=%ERRORLEVEL%"
popd
if not "%status%"=="0" exit /b 3
set "jar=%root%%work%\%id%.jar"
set "archive=%root%%work%\%id%-%version%.jsa"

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
set "sharing="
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
if exist "%jdk%\release" for /f "usebackq tokens=1,2 delims==" %%a in ("%jdk%\release") do if "%%a"=="JAVA_VERSION" set "version=%%~b"
for /f "delims=.-+" %%v in ("%version%") do set "major=%%v"
if %major% GEQ 17 goto check_javac
>&2 echo qilab: The Java in "%jdk%" is too old. %advice%
exit /b 1
:check_javac
if exist "%jdk%\bin\javac.exe" exit /b 0
>&2 echo qilab: The Java in "%jdk%" is only a runtime, without the compiler javac. %advice%
exit /b 1

rem Sets id to the name of an up-to-date private jar. Like all that it calls, it runs in the project's root.
:prepare
call :is_current
if not errorlevel 1 exit /b 0
mkdir "%work%" 2>nul
copy /y nul "%work%\writable" >nul 2>&1
if not errorlevel 1 goto take_lock
>&2 echo qilab: qilab has to be built first, but it cannot write to "%root%web\target". Use a copy of your own.
exit /b 1
:take_lock
set "built="
set "waited="
:retry_lock
rem The lock is a file held open on handle 9, so Windows frees it however its owner ends. Handle 8 keeps standard error.
8>&2 2>nul (2>&8 9>"%work%\lock" call :build)
if defined built exit /b %built%
if not defined waited >&2 echo qilab: Waiting for the build that another qilab has started.
set "waited=yes"
ping -n 2 127.0.0.1 >nul
goto retry_lock

:is_current
if not exist "web\target\qilab.jar" exit /b 1
if not exist "%work%\id" exit /b 1
set "id="
for /f "usebackq" %%i in ("%work%\id") do set "id=%%i"
if not exist "%work%\%id%.jar" exit /b 1
call :mirror /L
if %difference% GTR 0 exit /b 1
exit /b 0

rem Makes a copy of the sources, or with /L only compares them with it. Sets difference to robocopy's statuses, combined:
rem 0 if nothing was changed, added or deleted, and 8 or more after a failure.
:mirror
set "difference=0"
for %%d in (%inputs%) do call :mirror_one %%d /MIR %1
for %%d in (. grader web) do call :mirror_one %%d pom.xml %1
exit /b 0
:mirror_one
robocopy %1 "%work%\sources\%1" %2 %3 /R:0 /XF Thumbs.db desktop.ini >nul
set "result=%ERRORLEVEL%"
rem When it copies a single file, whatever else is in the folder is no difference.
if "%2"=="pom.xml" set /a "result&=~2"
set /a "difference|=result"
exit /b 0

rem Sets built to 0 after a success. Maven works on the copy, so another Maven that is running keeps its files.
:build
set "built=1"
call :is_current
if not errorlevel 1 goto build_done
del "%work%\id" 2>nul
set "made=web\target\qilab.jar"
set "outdated=1"
if exist "%made%" call :compare_times
rmdir /s /q "%work%\sources" 2>nul
call :mirror
if %difference% GEQ 8 goto build_failed
if "%outdated%"=="0" goto keep_jar
where mvn >nul 2>&1
if not errorlevel 1 goto run_maven
>&2 echo qilab: qilab has to be built first, and Maven was not found. Install Maven 3.8 or later from https://maven.apache.org, and put mvn on the PATH.
exit /b
:run_maven
>&2 echo qilab: Building. This takes a minute, or longer when Maven has libraries to download.
set "JAVA_HOME=%jdk%"
pushd "%work%\sources"
call mvn -B -q "-Dstyle.color=never" -Dquick "-Dmaven.test.skip=true" package 1>&2
set "result=%ERRORLEVEL%"
popd
if not "%result%"=="0" goto build_failed
set "made=%work%\sources\web\target\qilab.jar"
copy /y "%made%" "web\target\qilab.jar" >nul 2>&1
:keep_jar
rem Windows neither deletes nor replaces a jar that is running, so each build gets a new name and only idle ones go.
del /f /q "%work%\*.jar" "%work%\*.jsa" >nul 2>&1
set "id=%RANDOM%-%RANDOM%"
copy /y "%made%" "%work%\%id%.jar" >nul
if errorlevel 1 goto build_failed
>"%work%\id" echo %id%
:build_done
set "built=0"
exit /b
:build_failed
>&2 echo qilab: The build failed. Any reason that Maven gave is shown above.
exit /b

rem Sets outdated to 0 if Maven's own jar is newer than every source file and folder.
:compare_times
powershell -NoProfile -NonInteractive -Command "$folders = '%inputs%'.Split(' '); $jar = (Get-Item web\target\qilab.jar).LastWriteTimeUtc; $all = @(Get-Item ($folders + 'pom.xml', 'grader\pom.xml', 'web\pom.xml')) + @(Get-ChildItem $folders -Recurse); exit @($all | Where-Object { $_.LastWriteTimeUtc -gt $jar }).Count" >nul 2>&1
set "outdated=%ERRORLEVEL%"
exit /b 0

rem chcp clears the screen when it enters or leaves a Chinese, Japanese or Korean code page, which would wipe the report.
:use_code_page
if "%page%"=="65001" exit /b 0
for %%p in (932 936 949 950) do if "%page%"=="%%p" goto use_code_page_quietly
chcp %1
exit /b 0
:use_code_page_quietly
powershell -NoProfile -NonInteractive -Command "[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(%1)"
exit /b 0
