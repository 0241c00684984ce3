package game

import "testing"

func TestThePreviewAsksWhetherDigitsAreEdgesAndWhichWayTheyGo(t *testing.T) {
	h := openRows(t, room)
	h.drop(writeFile(t, "roads.txt", "0 1 3\n1 2 4\n0 2 9"))
	h.click("Edges go both ways", "Open")
	h.checkGraph("0=0 1=0 2=0 0-1:3 1-2:4 0-2:9 from 0 to 2")
	h.click("Change…", "Edges go one way, as listed", "Open")
	h.checkGraph("0=0 1=0 2=0 0>1:3 1>2:4 0>2:9 from 0 to 2")
}
