package game

import (
	"slices"
	"strconv"
	"strings"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/game/panel"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// actions are made anew for each frame, in the order of the help sheet.
type actions struct {
	*window
	all frame.Actions
	// Each of these is why some actions are barred now, or is empty.
	asking, exercise, marking, noSearch string
}

func (w *window) makeActions() frame.Actions {
	a := &actions{
		window:   w,
		asking:   words.If(w.App.IsAsking(), "That would give the answer away."),
		exercise: words.If(w.App.Exercise() != nil, "Not during an exercise."),
		marking:  words.If(w.App.Marked() != nil, "While your run is marked, a "+w.UI.Click()+" adds a "+w.Noun()+" to it."),
		noSearch: words.If(!w.App.Game.HasSearch(), frame.NoSearch),
	}
	a.playback()
	a.editing()
	a.filing()
	a.learning()
	a.viewing()
	return a.all
}

// embeddedActions are all that an embedded board has beside playback.
var embeddedActions = []frame.ID{frame.Undo, frame.Redo, frame.Fit, frame.ZoomIn, frame.ZoomOut}

// section returns what adds an action to it. The bars are for all its actions.
func (w *actions) section(name string, bars ...string) func(frame.ID, string, ui.Item, ...string) {
	return func(id frame.ID, keys string, item ui.Item, own ...string) {
		shortcuts := slices.DeleteFunc(strings.Fields(keys), func(key string) bool { return w.OnPage() && isBrowsers(ui.Key(key)) })
		isGone := w.Embedded && name != "Playback" && !slices.Contains(embeddedActions, id)
		w.all.Add(name, id, shortcuts, item, slices.Concat(own, bars, []string{words.If(isGone, "Not in a board that is embedded.")})...)
	}
}

func (w *actions) playback() {
	add, b := w.section("Playback", w.asking), w.App
	play, isMoving := ui.Item{Label: "Play or pause", Icon: draw.PlayIcon, On: true, Do: b.Player.TogglePlay}, b.Player.Playing() || b.Player.Walking()
	first := ui.Item{Label: "First step", Icon: draw.FirstIcon, Do: b.Player.First}
	walk := ui.Item{Label: "Walk", Tip: "Send the agent along the path, or pause it. Block its way, and it finds another.", On: b.Player.Walking(), Do: b.Player.ToggleWalk}
	noSteps := words.If(w.IsPlainGame(), "The search's panels are folded away.")
	if w.IsPlainGame() {
		play.Do, walk.Do, isMoving = b.Game.TogglePlay, b.Game.TogglePlay, b.Game.IsMoving()
		first.Label, first.Do = "Begin again", func() { b.Game.Play(b.Game.Kind) }
	}
	if isMoving {
		play.Icon = draw.PauseIcon
	}
	add(frame.Play, "Space", play)
	add(frame.Forward, "Right PgDn", ui.Item{Label: "Step forward", Icon: draw.ForwardIcon, Do: b.Player.Forward}, noSteps)
	add(frame.Back, "Left PgUp", ui.Item{Label: "Step back", Icon: draw.BackIcon, Do: b.Player.Back}, noSteps)
	add(frame.First, "Home", first)
	add(frame.Last, "End", ui.Item{Label: "Last step", Icon: draw.LastIcon, Do: b.Player.Last}, noSteps)
	add(frame.Faster, "+ =", ui.Item{Label: "Faster", Do: func() { w.transport.ChangeRate(1) }})
	add(frame.Slower, "-", ui.Item{Label: "Slower", Do: func() { w.transport.ChangeRate(-1) }})
	add(frame.ByLine, "L", ui.Item{Label: "Step by line or by " + w.Noun(), Do: func() { b.Player.SetByLine(!b.Player.ByLine()) }}, noSteps)
	add(frame.Walk, "W", walk)

	game := ui.Item{Label: "Game", Tip: "Play the map as a level: an agent to send, a crowd, fog, and a unit's range.", Do: func() { w.gameRow.Play(app.AgentGame) }}
	if game.On = b.Game.Kind != app.NoGame; game.On {
		game.Tip, game.Do = "Go back to the search.", func() { w.gameRow.Play(app.NoGame) }
	}
	add(frame.Game, "U", game, b.WhyNoGame())
}

// tool is the button that picks one.
func (w *actions) tool(t panel.Tool, label, tip string) ui.Item {
	return ui.Item{Label: label, Tip: tip, On: w.board.Tool == t, Do: func() { w.board.Tool = t }}
}

// whyNoTerrainTool is empty while there are two terrains to choose between.
func whyNoTerrainTool(s scene.Scene) (why string) {
	allowed := 0
	for t := pathfind.Floor; t <= pathfind.MaxTerrain && allowed < 2; t++ {
		if refusal := s.WhyNotTerrain(t); refusal != "" {
			why = refusal
		} else {
			allowed++
		}
	}
	return words.If(allowed < 2, words.Sentence(why))
}

func (w *actions) gridTools() {
	add, b := w.section("Editing", w.exercise, w.marking), w.App
	add(frame.Wall, "D", w.tool(panel.WallTool, "Wall", "Drag to draw walls. Begun on a wall, the drag erases."))
	add(frame.Erase, "E", w.tool(panel.EraseTool, "Erase", "Drag to erase. A wall gives back the terrain under it."+w.UI.Either(" The right button erases with any tool.", "")))
	terrain := w.tool(panel.TerrainTool, "Terrain", "Paint ground that has its own cost."+w.UI.Either(" The keys 1 to 9 pick which.", ""))
	terrain.Disabled = whyNoTerrainTool(b.Scene())
	add(frame.Terrain, "T", terrain)
	add(frame.Start, "S", w.tool(panel.StartTool, "Start", w.Click()+" to place the start. It can be dragged with any tool."))
	goal := w.tool(panel.GoalTool, "Goal", w.Click()+" to place the goal. It can be dragged with any tool.")
	if b.Game.Kind == app.AgentGame {
		goal.Label, goal.Tip = "Send", w.Click()+" to send the agent there: that is then the only goal."
	}
	add(frame.Goal, "G", goal)
	add(frame.AddGoal, "Shift+G", w.tool(panel.AddGoalTool, "+ Goal", w.Click()+" a cell for one more goal, or a goal to take it away."))
	add(frame.NextShape, "I", ui.Item{Label: "Line, rectangle, fill", Do: w.board.NextShape})
	add(frame.WiderBrush, ".", ui.Item{Label: "Wider brush", Do: func() { w.board.ResizeBrush(1) }})
	add(frame.NarrowerBrush, ",", ui.Item{Label: "Narrower brush", Do: func() { w.board.ResizeBrush(-1) }})

	add = w.section("Editing", w.exercise)
	add(frame.Terrains, "Shift+T", ui.Item{Label: "Names and costs…", Tip: "Name each terrain, and say what it costs.", Do: func() { w.terrains.Show(w.board.Terrain) }})
	add(frame.Resize, "Shift+R", ui.Item{Label: "Resize…", Tip: "Give this map another size, and keep what is drawn.", Do: w.resize.Show})
	add(frame.Random, "R", ui.Item{
		Label: "Random walls", Tip: "Scatter walls. The start and the goal stay connected.", Do: func() { b.Randomise(w.Random.Uint64()) },
	})
	add(frame.Clear, "Ctrl+L", ui.Item{Label: "Clear", Tip: "Remove all walls and terrain.", Do: b.Editor.Clear})
}

func (w *actions) graphTools() {
	add, b := w.section("Editing", w.exercise, w.marking), w.App
	add(frame.Node, "D", w.tool(panel.NodeTool, "Node", w.Click()+" free ground to add a node, and drag one to move it. "+w.Click()+" a name, an h or a cost to change it."))
	add(frame.Edge, "J", w.tool(panel.EdgeTool, "Edge", "Drag from one node to another, and type the cost."))
	add(frame.Erase, "E", w.tool(panel.EraseTool, "Erase", w.Click()+" a node or an edge to delete it."+w.UI.Either(" The right button does so with any tool.", "")))
	add(frame.Start, "S", w.tool(panel.StartTool, "Start", w.Click()+" a node to make it the start."))
	add(frame.Goal, "G", w.tool(panel.GoalTool, "Goal", w.Click()+" a node to make it the only goal."))
	add(frame.AddGoal, "Shift+G", w.tool(panel.AddGoalTool, "+ Goal", w.Click()+" a node for one more goal, or a goal for one less."))

	add = w.section("Editing", w.exercise)
	add(frame.Random, "R", ui.Item{Label: "Random graph", Tip: "Another small graph, with a consistent h.", Do: func() { b.Randomise(w.Random.Uint64()) }})
	add(frame.Clear, "Ctrl+L", ui.Item{Label: "Clear", Tip: "Leave only a start and a goal.", Do: b.Editor.Clear})
}

func (w *actions) editing() {
	if w.OnGraph() {
		w.graphTools()
	} else {
		w.gridTools()
	}
	add, b := w.section("Editing"), w.App
	add(frame.Cursor, "K", ui.Item{Label: "Draw with the keys", Tip: "Put a cursor on the board.", Do: func() { w.UI.Focus(panel.BoardID) }})
	add(frame.NewMap, "Ctrl+N", ui.Item{Label: "New map", Tip: "An empty or generated grid or graph.", Do: w.newMap.Show}, w.exercise)
	add(frame.NewGraph, "Ctrl+G", ui.Item{
		Label: "Empty graph", Tip: "A start and a goal, to draw your own graph between.", Do: func() { b.NewMap(scene.OfGraph(graph.Blank())) },
	}, w.exercise)
	add(frame.Undo, "Ctrl+Z", ui.Item{Label: "Undo", Tip: "Take back the last edit.", Disabled: words.If(!b.Editor.CanUndo(), "Nothing to undo."), Do: b.Editor.Undo}, w.exercise)
	add(frame.Redo, "Ctrl+Y Ctrl+Shift+Z", ui.Item{Label: "Redo", Tip: "Make the edit again.", Disabled: words.If(!b.Editor.CanRedo(), "Nothing to redo."), Do: b.Editor.Redo}, w.exercise)
}

func (w *actions) filing() {
	add := w.section("Files")
	add(frame.Open, "Ctrl+O", ui.Item{Label: "Open…", Tip: "A map, a scene, a lesson or an answer.", Do: w.files.PickAndOpen})
	add(frame.Save, "Ctrl+S", ui.Item{Label: "Save", Do: w.files.Save})
	add(frame.SaveAs, "Ctrl+Shift+S", ui.Item{Label: "Save as…", Do: func() { w.files.SaveAs("") }})
	add(frame.Paste, "Ctrl+V", ui.Item{Label: "Paste a map, link or answer", Do: w.clipboard.paste})
	add(frame.CopyMap, "Ctrl+C", ui.Item{Label: "Copy the map", Tip: "As text.", Do: w.clipboard.copyMap})
	add(frame.CopySteps, "Ctrl+Shift+C", ui.Item{Label: "Copy the steps table", Tip: "For a spreadsheet or a document.", Disabled: w.Refused(), Do: w.clipboard.copySteps}, w.asking)
	add(frame.CopyLink, "Shift+L", ui.Item{Label: "Copy link", Tip: "It opens this scene, at this step, in a browser.", Do: w.files.CopyLink})
}

func (w *actions) learning() {
	add := w.section("Learning")
	add(frame.Practice, "A", ui.Item{Label: "Be the algorithm…", Tip: "Choose each " + w.Noun() + " yourself, and get a score.", Do: w.practice.Show})
	add(frame.Mark, "M", ui.Item{
		Label: "Mark my run…", Tip: "Type, " + w.UI.Click() + ", paste or open the order in which you expanded " + w.Noun() + "s, or your path.",
		Do: func() {
			w.App.Mark(app.Marked{})
			w.Folded, w.Hidden = false, false
			w.UI.Focus(panel.AnswerID)
		},
	})
	add(frame.Why, "Y", ui.Item{
		Label: "Why this " + w.Noun() + "?", Tip: "Pick a " + w.Noun() + ", and learn why it has not come out.", On: w.board.Tool == panel.WhyTool, Do: func() { w.side.AskWhy(w.board.Hovered) },
	}, w.asking, w.noSearch)
	add(frame.Break, "B", ui.Item{Label: "Break it", Tip: "Look for a small map on which these settings miss the cheapest path.", Do: w.App.BreakIt}, w.exercise, w.noSearch)
	add(frame.Hide, "H", ui.Item{
		Label: "Hide the answers", Tip: "Hide the result and the order of the open set, to ask a class what comes next.",
		On: w.Hidden, Do: func() { w.Hidden = !w.Hidden },
	}, w.exercise, w.noSearch)
}

func (w *actions) viewing() {
	add := w.section("View")
	zoom := func(factor float64) func() {
		return func() { w.board.Camera.Zoom(w.board.Views[0], w.board.Views[0].Area.Centre(), factor) }
	}
	add(frame.Compare, "C", ui.Item{
		Label: "Compare", Tip: "Show A* beside Dijkstra, BFS and greedy search, or go back to one board.",
		On: len(w.App.Boards.Runs()) > 1, Do: w.App.ToggleCompare,
	}, w.exercise)
	add(frame.Fit, "F", ui.Item{Label: "Fit the map", Tip: "Show the whole map.", Do: func() { w.board.Camera = draw.Camera{} }})
	add(frame.ZoomIn, "Z ]", ui.Item{Label: "Zoom in", Do: zoom(1.5)})
	add(frame.ZoomOut, "Shift+Z [", ui.Item{Label: "Zoom out", Do: zoom(1 / 1.5)})
	add(frame.Follow, "Shift+F", ui.Item{Label: "Follow the agent", Tip: "Keep it in the middle, close up.", On: w.board.Camera.Follows, Do: w.board.Camera.ToggleFollow},
		words.If(w.App.Game.Kind != app.FogGame, w.noSearch))
	add(frame.Overlay, "O", ui.Item{Label: "Next overlay", Do: func() { w.board.Overlay = w.board.Overlay.Next(!w.OnGraph()) }}, w.asking, w.noSearch)
	add(frame.Tree, "X", w.side.Toggle(lesson.TreeView, "Search tree", "Each entry under its parent, as textbooks draw it."), w.asking, w.noSearch)
	add(frame.Heap, "Shift+X", w.side.Toggle(lesson.HeapView, "Heap", "The open set as a binary heap, a swap at a time."), w.asking, w.noSearch)
	add(frame.Fold, "P", ui.Item{Label: "Side panel", On: !w.Folded, Do: func() { w.Folded = !w.Folded }}, w.noSearch)
	isLight := w.App.Files.Preferences().Light
	add(frame.Theme, "Ctrl+T", ui.Item{Label: "Light theme", On: isLight, Do: func() { w.App.Files.Prefer(func(p *store.Preferences) { p.Light = !isLight }) }})
	resize := func(percent int) func() {
		return func() { w.App.Files.Prefer(func(p *store.Preferences) { p.Percent = percent }) }
	}
	add(frame.Larger, "Ctrl++ Ctrl+=", ui.Item{Label: "Larger interface", Disabled: words.If(w.Percent() >= w.MostPercent(), "It is at "+strconv.Itoa(w.MostPercent())+"%, which is the most here."), Do: resize(w.Percent() + 25)})
	add(frame.Smaller, "Ctrl+-", ui.Item{Label: "Smaller interface", Disabled: words.If(w.Percent() <= 75, "It is at 75%."), Do: resize(w.Percent() - 25)})
	add(frame.NormalSize, "Ctrl+0", ui.Item{Label: "Interface at 100%", On: w.Percent() == 100, Do: resize(100)})
	add(frame.FullScreen, "F11", ui.Item{Label: "Full screen", Do: func() { w.flipFullScreen = true }})
	add(frame.Timings, "F3", ui.Item{Label: "Frame times", On: w.timings.shown, Do: func() { w.timings = timings{shown: !w.timings.shown} }})
	add(frame.Help, "F1 ?", ui.Item{Label: "Help", Tip: w.UI.Either("The mouse and the keys.", "What fingers do."), Do: func() { dialog.ShowHelp(w.Frame) }})
}

// takeShortcuts gives the keys that no widget took to the actions, in the order in which they were pressed.
func (w *window) takeShortcuts() {
	for _, key := range slices.Clone(w.UI.In.Keys) {
		for _, a := range w.Actions {
			if slices.Contains(a.Shortcuts, key) && a.Disabled == "" && w.UI.Take(key) {
				w.UI.Do(a.Do)
			}
		}
		if cost, err := strconv.Atoi(string(key)); err == nil && cost > 0 && w.Actions.Offers(frame.Terrain) && w.UI.Take(key) {
			w.UI.Do(func() { w.board.Tool, w.board.Terrain = panel.TerrainTool, pathfind.Terrain(cost) })
		}
	}
}
