package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// makeAlike only checks: a new file has the access list of its folder, and as a rule so has the old one.
func makeAlike(path, oldPath string) error {
	_, access := describe(path)
	links, oldAccess := describe(oldPath)
	if links > 1 || access != oldAccess {
		return errWouldDiffer
	}
	return nil
}

// describe returns a file's number of links, and its owner, group and access list, as far as the disk tells them.
func describe(path string) (links uint32, access string) {
	f, err := os.Open(path)
	if err != nil {
		return 0, ""
	}
	defer func() { _ = f.Close() }()
	var info windows.ByHandleFileInformation
	_ = windows.GetFileInformationByHandle(windows.Handle(f.Fd()), &info)
	security, err := windows.GetSecurityInfo(windows.Handle(f.Fd()), windows.SE_FILE_OBJECT,
		windows.OWNER_SECURITY_INFORMATION|windows.GROUP_SECURITY_INFORMATION|windows.DACL_SECURITY_INFORMATION)
	if err == nil && security != nil {
		access = security.String()
	}
	return info.NumberOfLinks, access
}

func driveLetters() (letters string) {
	present, _ := windows.GetLogicalDrives() // none if it fails
	for i, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if present>>i&1 == 1 {
			letters += string(letter)
		}
	}
	return letters
}

// StartedByDesktop reports that nobody reads standard error. Explorer makes a console for the program alone, which Ebitengine
// closes before main begins. A terminal shares its own, and a script hands over its handles.
func StartedByDesktop() bool {
	var startup windows.StartupInfo
	_ = windows.GetStartupInfo(&startup) // it cannot fail
	_, noConsole := windows.GetConsoleCP()
	kind, _ := windows.GetFileType(windows.Stderr) // unknown if it is closed
	isRedirected := kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
	return noConsole != nil && !isRedirected && startup.Flags&windows.STARTF_USESTDHANDLES == 0
}
