package game

import (
	"image"
	"testing"
)

func TestTheFirstWindowLeavesRoomForTheBars(t *testing.T) {
	for monitor, want := range map[image.Point]image.Rectangle{
		{2560, 1440}: image.Rect(640, 213, 1920, 1013),
		{1920, 1080}: image.Rect(320, 93, 1600, 893),
		{1536, 864}:  image.Rect(128, 70, 1408, 794), // 1920×1080 at 125%
		{1280, 720}:  image.Rect(20, 70, 1260, 650),  // and at 150%
		{1440, 900}:  image.Rect(80, 70, 1360, 830),
		{1366, 768}:  image.Rect(43, 70, 1323, 698),
		{1280, 800}:  image.Rect(20, 70, 1260, 730),
		{600, 500}:   image.Rect(0, 70, 640, 550), // too small, but the title bar is in reach
	} {
		if got := firstBounds(monitor.X, monitor.Y); got != want {
			t.Errorf("on %v the window is at %v, want %v", monitor, got, want)
		}
	}
}
