package explain

import (
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"slices"
	"strings"
	"sync"
)

// Topic is a part of the primer, with the lines of code that it explains.
type Topic struct {
	Title, Text string
	Lines       []algorithm.Line
}

// PrimerFor is how A* works, in the words of a world.
func PrimerFor(w world.World) []Topic {
	if w.HasWalls() {
		return Primer
	}
	return graphPrimer()
}

var graphPrimer = sync.OnceValue(func() []Topic {
	topics := slices.Clone(Primer)
	for i, topic := range topics {
		topics[i].Text = onAGraph.Replace(topic.Text)
	}
	return topics
})

const levelOnAGrid = "Take 4-way moves on open ground. A move toward the goal adds 1 to g and takes 1 off h, so f stays level. " +
	"A move away adds 1 to both, so f rises by 2. That is why the cells behind the start have to wait."

// onAGraph also counts the edges, since a node can have any number.
var onAGraph = strings.NewReplacer(
	levelOnAGrid, "An edge adds its cost to g. If h falls by just as much, f stays level, and the next node can come out at once. "+
		"If h falls by less, or rises, f rises. That is why the nodes that lead away from the goal have to wait.",
	"With c cells and", "With c nodes, e edges and", "O(c log c)", "O(e log c)", "is walled off", "cannot be reached", "cell", "node",
)

// Primer is how A* works on a grid, in the order in which to read it.
var Primer = []Topic{
	{"g, h and f", "Think of driving to another town. g is the distance that you have driven. h is your guess at what is left, " +
		"say as the crow flies. f = g + h is then your guess at the whole trip, if it goes through here. " +
		"A* always carries on with the trip that has the lowest f.", []algorithm.Line{algorithm.LinePop, algorithm.LineCost, algorithm.LinePush}},
	{"Why f stays level", levelOnAGrid, []algorithm.Line{algorithm.LineCost, algorithm.LinePush}},
	{"Open and closed", "An open cell has been reached, and waits for its turn: its g may still improve. " +
		"A closed cell has had its turn, and its neighbours have been tried. The open cells are a fence around the closed ones, " +
		"and every path to the goal has to cross it.", []algorithm.Line{algorithm.LineLoop, algorithm.LineClose, algorithm.LineSkip, algorithm.LinePush}},
	{"The goal counts only when it comes out", "When the goal is pushed, a way to it is known, but maybe not the best. " +
		"An open cell with a lower f may still lead to a cheaper one. Once the goal comes out, there is no such cell.", []algorithm.Line{algorithm.LinePop, algorithm.LineGoal, algorithm.LineEarlyStop}},
	{"Admissible and consistent", "h is admissible if it never guesses too high. It is consistent if no move makes it fall by more than the move costs, " +
		"and it is 0 at the goal. A consistent h is admissible too. With it f never falls along a path, so a closed cell's g is final. " +
		"With an h that is only admissible, closed cells must be reopened.", []algorithm.Line{algorithm.LineClose, algorithm.LineSkip, algorithm.LineCompare}},
	{"Why the path is the cheapest", "Say that the goal comes out at cost C, and that a cheaper path exists. " +
		"Some cell of that path is open, with its true g. Its h is not too high, so its f is at most the cost of that path, which is below C. " +
		"Then it would have come out before the goal. So there is no cheaper path.", []algorithm.Line{algorithm.LinePop, algorithm.LineGoal}},
	{"A* is Dijkstra on adjusted costs", "Charge each move its cost, less what it takes off h. Moves toward the goal get cheap, and moves away dear. " +
		"Every path to the goal changes by the same amount, so the cheapest stays the cheapest. With a consistent h no move costs less than 0, " +
		"and Dijkstra on these costs takes cells out just as A* does.", []algorithm.Line{algorithm.LinePop, algorithm.LineCost}},
	{"Time and memory", "With c cells and a consistent h, each cell comes out at most once, and a heap takes about log c steps for a push or a pop. " +
		"So time is O(c log c), and memory is O(c). At best h is exact, and only the cells of the path come out. " +
		"At worst the goal is walled off, and every cell in reach does.", []algorithm.Line{algorithm.LineLoop, algorithm.LinePop, algorithm.LineRecord, algorithm.LinePush}},
	{"Which search to choose", "A*: one goal, and a fair guess at the way to it.\nDijkstra: no such guess, or many goals at once.\n" +
		"BFS: all moves cost the same, and a plain queue will do.\nGreedy: any path will do, if it comes quickly.\n" +
		"DFS: any path will do, however long.\nIDS and IDA*: as BFS and A*, where there is no memory for an open set.", []algorithm.Line{algorithm.LinePop}},
	{"In five lines, as for an interview", "1. Keep the open cells in a heap, by f = g + h.\n2. Take out the lowest. If it is the goal, follow the parents back.\n" +
		"3. Else push each neighbour that this way makes cheaper.\n4. If h never overestimates, the path is the cheapest.\n" +
		"5. It takes O(c log c) time and O(c) memory. With h = 0 it is Dijkstra.", []algorithm.Line{algorithm.LinePop, algorithm.LineGoal, algorithm.LineFor, algorithm.LineCompare, algorithm.LinePush, algorithm.LineFollow}},
}
