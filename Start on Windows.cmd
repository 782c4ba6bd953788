@echo off
rem Opens the game on a double click.
setlocal
chcp 65001 >nul
title Yes, Dark Lord!
if not exist "%~dp0packaging\start.py" goto packed

rem 3.11 or newer, and 64-bit. Each is tried, because with no Python, "python" is an advertisement for the Store.
set "fits=import sys; sys.exit(not (sys.hexversion // 0x30b0000 and sys.maxsize // 2**32))"
set "python=py -3"
%python% -c "%fits%" >nul 2>nul && goto found
set "python=python"
%python% -c "%fits%" >nul 2>nul && goto found

type "%~dp0packaging\no-python.txt"
goto failed

:packed
echo Unpack the whole ZIP first: right-click it and choose "Extract All". Then open this file in the new folder.
echo Сначала распакуйте архив: правая кнопка мыши, «Извлечь все». Потом откройте этот файл в новой папке.
goto failed

:found
%python% "%~dp0packaging\start.py" %* && exit /b 0

:failed
pause
exit /b 1
