// Runs pavise.exe with no console and no streams, as a Windows terminal starts a
// program with a window. Wine's cmd.exe hands both over, and would hide a failure to attach.
#include <string.h>
#include <windows.h>

int main(void) {
	char *command = strstr(GetCommandLineA(), "pavise.exe");
	STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
	PROCESS_INFORMATION child;
	if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &child))
		return 1;
	return WaitForSingleObject(child.hProcess, INFINITE) != WAIT_OBJECT_0;
}
