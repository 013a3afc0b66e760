@echo off
rem Sets heytable up and listens. Its arguments go to `heytable listen`. With no microphone it plays the demo.
setlocal
for %%F in ("%~dp0..") do set "root=%%~fF"
set "PATH=%PATH%;%root%\.uv"

"%root%\.venv\Scripts\python.exe" -c "import pathlib" >nul 2>nul
if not "%errorlevel%"=="0" goto find_python
"%root%\.venv\Scripts\python.exe" "%root%\script\install.py"
if not "%errorlevel%"=="9" goto installed

:find_python
set "UV_UNMANAGED_INSTALL=%root%\.uv"
rem PowerShell 7 hands down modules that the one below cannot load.
set "PSModulePath="
where /q uv
if errorlevel 1 powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.14.0/install.ps1 | iex"
rem uv finds this Python or fetches it. Windows 11 on Arm, for which there are no wheels, can emulate it.
uv run --no-project --isolated --python cpython-3.13-windows-x86_64 "%root%\script\install.py"

:installed
if not "%errorlevel%"=="0" exit /b 1
"%root%\.venv\Scripts\heytable.exe" listen %*
if not "%errorlevel%%~1"=="3" exit /b %errorlevel%
echo.
echo So here is the demo instead.
"%root%\.venv\Scripts\heytable.exe" demo
