; Installs for the current user, with no administrator rights. The user's data is in
; $APPDATA\Pavise, which nothing here names, and no folder is removed unless it is empty.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@ID@"
!define SHORTCUT "$SMPROGRAMS\Pavise.lnk"

Name "Pavise"
OutFile "installer.exe"
BrandingText "Pavise @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Pavise"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "@VERSION@.0"
VIAddVersionKey "FileDescription" "Pavise Setup"
VIAddVersionKey "FileVersion" "@VERSION@"
VIAddVersionKey "LegalCopyright" ""
VIAddVersionKey "ProductName" "Pavise"
VIAddVersionKey "ProductVersion" "@VERSION@"

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Pavise will be installed for you alone, replacing any other version in this folder. Your campaigns and tables are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pavise.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Pavise will be removed from this folder. Your campaigns and tables are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program cannot be opened for writing. It is never closed for the user,
; since it may hold work that a full disk kept it from saving.
!macro WaitUntilClosed
	${DoWhile} ${FileExists} "$INSTDIR\pavise.exe"
		ClearErrors
		FileOpen $0 "$INSTDIR\pavise.exe" a
		${IfNot} ${Errors}
			FileClose $0
			${Break}
		${EndIf}
		${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Pavise is open, or its folder cannot be changed. Close Pavise, then choose Retry." /SD IDCANCEL IDCANCEL`
			SetErrorLevel 2
			Quit
		${EndIf}
	${Loop}
!macroend

Section
	!insertmacro WaitUntilClosed
	SetOutPath "$INSTDIR"
	File "pavise-@VERSION@\*.*"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "${SHORTCUT}" "$INSTDIR\pavise.exe" "" "" "" SW_SHOWNORMAL "" "@SUMMARY@"

	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Pavise"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "@VERSION@"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\pavise.exe"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
	SectionGetSize 0 $0
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
	!insertmacro WaitUntilClosed
	Delete "$INSTDIR\pavise.exe"
	Delete "$INSTDIR\pavise.com"
	Delete "$INSTDIR\THIRD-PARTY.txt"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR"
	Delete "${SHORTCUT}"
	DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
