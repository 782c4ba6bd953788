; The installer, for one user and with no administrator. release.py defines the names in capitals that are not defined here.
; /S asks nothing, and adds the firewall rule only with /FIREWALL. /D=FOLDER, last and unquoted, chooses the folder.
; Saved games, decks and settings are in $LOCALAPPDATA\yes-dark-lord, which nothing here names.

Target ${PROCESSOR}-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define TITLE "Yes, Dark Lord!"
!define GAME "Yes Dark Lord.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\yes-dark-lord"
!define DECK "YesDarkLord.Deck"
!define RULE 'name="Yes Dark Lord"'
!define NETSH '"$SYSDIR\netsh.exe" advfirewall firewall'
; Home networks, hotspots and private VPNs, and not the internet.
!define NEIGHBOURS "localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10"

Name "$(Title)"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\yes-dark-lord"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_WELCOMEPAGE_TITLE "$(Title)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(Choose)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhatNext)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer put there. An older version's libraries must go, or Qt would load them.
!macro RemoveGame
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "tabletop.exe"
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
  ${AndIf} ${FileExists} "$INSTDIR\_internal\tabletop\*.*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\${GAME}"
  Delete "$INSTDIR\tabletop.exe"
  ; Its name is in the language that it was installed in.
  ReadRegStr $0 HKCU "${ENTRY}" DisplayName
  ${If} $0 != ""
    Delete "$SMPROGRAMS\$0.lnk"
    Delete "$DESKTOP\$0.lnk"
  ${EndIf}
!macroend

; Only this is done as an administrator, after Windows has asked.
!macro AsAdministrator COMMANDS
  ClearErrors
  ExecShellWait runas "$SYSDIR\cmd.exe" `/d /s /c "${COMMANDS}"` SW_HIDE
!macroend

Section "$(TheGame)" Files
  SectionIn RO
  !insertmacro RemoveGame
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${BUNDLE}\*"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\${GAME}"

  WriteRegStr HKCU "${ENTRY}" DisplayName "$(Title)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${GAME}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize ${Files} $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0

  WriteRegStr HKCU "Software\Classes\${DECK}" "" "$(DeckFile)"
  WriteRegStr HKCU "Software\Classes\${DECK}\DefaultIcon" "" "$INSTDIR\${GAME},0"
  WriteRegStr HKCU "Software\Classes\${DECK}\shell\open\command" "" '"$INSTDIR\${GAME}" deck open "%1"'
  WriteRegStr HKCU "Software\Classes\.deck\OpenWithProgids" "${DECK}" ""
  ; If another program has the ending, it keeps it, and the game is under "Open with".
  ReadRegStr $0 HKCR ".deck" ""
  ${If} $0 == ""
    WriteRegStr HKCU "Software\Classes\.deck" "" "${DECK}"
  ${EndIf}
  ${RefreshShellIcons}
SectionEnd

Section "$(OnDesktop)" Desktop
  CreateShortcut "$DESKTOP\$(Title).lnk" "$INSTDIR\${GAME}"
SectionEnd

Section "$(Firewall)" Firewall
  ; A refusal at Windows' own question left a rule that blocks, and that would win.
  StrCpy $1 'program="$INSTDIR\${GAME}"'
  !insertmacro AsAdministrator \
    '${NETSH} delete rule name=all $1 & ${NETSH} add rule ${RULE} dir=in action=allow $1 remoteip=${NEIGHBOURS}'
  ${If} ${Errors}
    MessageBox MB_ICONINFORMATION "$(NoRule)" /SD IDOK
  ${Else}
    WriteRegDWORD HKCU "${ENTRY}" FirewallRule 1
  ${EndIf}
SectionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
  !insertmacro MUI_DESCRIPTION_TEXT ${Files} "$(AboutGame)"
  !insertmacro MUI_DESCRIPTION_TEXT ${Desktop} "$(AboutDesktop)"
  !insertmacro MUI_DESCRIPTION_TEXT ${Firewall} "$(AboutFirewall)"
!insertmacro MUI_FUNCTION_DESCRIPTION_END

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}

  ; An upgrade keeps the earlier choices, and does not ask for an administrator again.
  ReadRegStr $0 HKCU "${ENTRY}" DisplayName
  ${If} $0 != ""
  ${AndIfNot} ${FileExists} "$DESKTOP\$0.lnk"
    !insertmacro UnselectSection ${Desktop}
  ${EndIf}
  ReadRegDWORD $0 HKCU "${ENTRY}" FirewallRule
  ${If} $0 == 1
  ${OrIf} ${Silent}
    !insertmacro UnselectSection ${Firewall}
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /FIREWALL $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${Firewall}
  ${EndIf}

  ; This is the account's kind, whether or not the installer was started as an administrator.
  UserInfo::GetOriginalAccountType
  Pop $0
  ${If} $0 != Admin
    !insertmacro UnselectSection ${Firewall}
    SectionSetText ${Firewall} ""
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR

  ReadRegDWORD $0 HKCU "${ENTRY}" FirewallRule
  ${If} $0 == 1
    !insertmacro AsAdministrator '${NETSH} delete rule ${RULE} program="$INSTDIR\${GAME}"'
  ${EndIf}
  DeleteRegKey HKCU "${ENTRY}"
  DeleteRegKey HKCU "Software\Classes\${DECK}"
  DeleteRegValue HKCU "Software\Classes\.deck\OpenWithProgids" "${DECK}"
  ReadRegStr $0 HKCU "Software\Classes\.deck" ""
  ${If} $0 == "${DECK}"
    DeleteRegValue HKCU "Software\Classes\.deck" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "Software\Classes\.deck\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "Software\Classes\.deck"
  ${RefreshShellIcons}
SectionEnd
