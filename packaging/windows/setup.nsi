; The installer. The build defines VERSION, FILES and OUTPUT.
; It owns $INSTDIR\svmgui-files and uninstall.exe, and deletes nothing else in any folder.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define OWN "$INSTDIR\svmgui-files"
!define ICON "${OWN}\margin-lab.ico"
!define PYTHON "${OWN}\runtime\pythonw.exe"
!define OPEN "-m svmgui open --error-dialog"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\MarginLab"

Name "Margin Lab"
BrandingText "Margin Lab ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Margin Lab"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON "${FILES}/margin-lab.ico"
!define MUI_UNICON "${FILES}/margin-lab.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(FilesStay)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfInstalled
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
LangString Welcome ${LANG_ENGLISH} "Learn support vector machines by moving the points.$\n$\n\
  This installs Margin Lab ${VERSION} for you alone. It needs no administrator and no network.$\n$\n\
  Margin Lab is free software under the GNU GPL, version 3 or later. Its source and licences are \
  installed with it."
LangString Welcome ${LANG_KOREAN} "점을 움직이며 서포트 벡터 머신을 배웁니다.$\n$\n\
  Margin Lab ${VERSION} 버전을 현재 사용자 계정에만 설치합니다. 관리자 권한이나 인터넷 연결은 \
  필요 없습니다.$\n$\n\
  Margin Lab은 GNU GPL 버전 3 이상을 따르는 자유 소프트웨어입니다. 소스와 라이선스도 함께 \
  설치됩니다."
LangString FilesStay ${LANG_ENGLISH} "Margin Lab will be removed. Your files and autosaves stay."
LangString FilesStay ${LANG_KOREAN} "Margin Lab을 제거합니다. 저장한 파일과 자동 저장본은 그대로 남습니다."
LangString Running ${LANG_ENGLISH} "Margin Lab is running. Save your work, close it, and try again."
LangString Running ${LANG_KOREAN} "Margin Lab이 실행 중입니다. 작업을 저장하고 창을 닫은 뒤 다시 시도하세요."
LangString Scene ${LANG_ENGLISH} "Margin Lab scene"
LangString Scene ${LANG_KOREAN} "Margin Lab 장면"
LangString Lecture ${LANG_ENGLISH} "Margin Lab lecture"
LangString Lecture ${LANG_KOREAN} "Margin Lab 강의"

; A DLL that is loaded cannot be opened for writing. A silent run gives up, with exit code 2.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${OWN}\runtime\python3.dll"
    ClearErrors
    FileOpen $0 "${OWN}\runtime\python3.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro Associate ending class title
  WriteRegStr HKCU "${CLASSES}\${ending}" "" "${class}"
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${title}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open" FriendlyAppName "Margin Lab"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${PYTHON}" ${OPEN} "%1"'
!macroend

!macro Dissociate ending class
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ${If} $0 == "${class}"
    DeleteRegKey HKCU "${CLASSES}\${ending}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${class}"
!macroend

!macro EditPath verb
  ExecWait '"${PYTHON}" "${OWN}\user_path.py" ${verb} "${OWN}\bin"'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; An upgrade goes where the last version is, so that no second copy is left behind.
Function SkipIfInstalled
  ${If} ${FileExists} "${OWN}\margin-lab.ico"
    Abort
  ${EndIf}
FunctionEnd

Function Start
  Exec '"${PYTHON}" ${OPEN}'
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  RMDir /r "${OWN}"
  SetOutPath "${OWN}"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$PROFILE" ; the working folder of the shortcut
  CreateShortcut "$SMPROGRAMS\Margin Lab.lnk" "${PYTHON}" "${OPEN}" "${ICON}"
  !insertmacro Associate .svmlab MarginLab.Scene "$(Scene)"
  !insertmacro Associate .svmlecture MarginLab.Lecture "$(Lecture)"
  ${RefreshShellIcons}
  !insertmacro EditPath add

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Margin Lab"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro EditPath remove
  !insertmacro Dissociate .svmlab MarginLab.Scene
  !insertmacro Dissociate .svmlecture MarginLab.Lecture
  ${RefreshShellIcons}
  Delete "$SMPROGRAMS\Margin Lab.lnk"
  RMDir /r "${OWN}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
