package answer

import (
	"slices"
	"strings"
	"unicode"
)

// sense is what a word says of the numbers near it.
type sense uint8

const (
	remark sense = iota // any word that is not known
	filler
	cellWord
	stepWord
	limitWord
	orderWord
	closedWord
	pathWord
	movesWord
	asideWord
	endWord
	parentWord
	costWord
	leastWord
	scoreWord
	axisWord
	missingWord
)

var senses = func() map[string]sense {
	all := map[string]sense{}
	for sense, words := range map[sense]string{
		filler: "a an the my our of in at on is are was were be and then so now next first last finally final with has have had i we it its to " +
			"answer result output list set array total found reached value val score star astar search go move vector vec np out back backward forward side true up down left right north south east west",
		cellWord:    "cell cells node nodes tile tiles square squares state states position positions pos point points coord coords coordinate coordinates location loc vertex n",
		stepWord:    "step steps iteration iter round depth level no nr",
		limitWord:   "limit threshold bound cutoff",
		orderWord:   "order sequence expand expands expanded expanding expansion expansions pop pops popped popping dequeue dequeued current take taken took visit visiting explore exploring process processed processing select selected pick picked choose chose chosen",
		closedWord:  "closed visited explored seen",
		pathWord:    "path route solution",
		movesWord:   "moves directions actions",
		asideWord:   "open opened frontier fringe queue heap pq stack push pushes pushed pushing add adds added adding enqueue enqueued insert inserted neighbor neighbors neighbour neighbours successor successors child children generated discovered update updated wall walls obstacle obstacles blocked skip skipped size limits thresholds pruned",
		endWord:     "start source goal target end destination",
		parentWord:  "parent from via prev previous predecessor came",
		costWord:    "cost costs dist distance length",
		leastWord:   "optimal cheapest shortest least lowest minimum minimal min best",
		scoreWord:   "g h f gscore hscore fscore gcost hcost fcost gn hn fn heuristic priority",
		axisWord:    "x y row col column r c",
		missingWord: "nan none null nil na undefined",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = sense
		}
	}
	return all
}()

func isAnyOf(word string, words ...string) bool { return slices.Contains(words, word) }

func nameOfScore(word string) Name {
	switch word[0] {
	case 'g':
		return G
	case 'h':
		return H
	}
	return F
}

func isRowAxis(word string) bool { return word[0] == 'y' || word[0] == 'r' }

// wordsOf returns the first few words of a text.
func wordsOf(text string, most int) (words []string) {
	for c := (cursor{text: text}); c.at < len(text) && len(words) < most; {
		if unicode.IsLetter(c.peek()) {
			words = append(words, c.word())
		} else {
			c.advance()
		}
	}
	return words
}

// axes says which of a cell's two numbers comes first.
type axes uint8

const (
	byFlags axes = iota
	columnFirst
	rowFirst
)

// axesOf is for two words such as row and col.
func axesOf(first, second string) axes {
	switch {
	case senses[first] != axisWord || senses[second] != axisWord || isRowAxis(first) == isRowAxis(second):
		return byFlags
	case isRowAxis(first):
		return rowFirst
	}
	return columnFirst
}
