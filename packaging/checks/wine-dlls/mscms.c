/* Wine 8 lacks one of the colour-profile functions that Qt links to. */
__declspec(dllexport) void *GetColorProfileFromHandle(void) { return 0; }
__declspec(dllexport) void *CloseColorProfile(void) { return 0; }
__declspec(dllexport) void *WcsCreateIccProfile(void) { return 0; }
__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
