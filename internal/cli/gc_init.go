package cli

// draftingRoom is the least headroom of init, which holds a summary of all the code and makes garbage fast as it
// follows it. It gets more than other commands only once its heap is larger than on the large game.
func draftingRoom(live int64) int64 {
	const largeHeap, percent = 300 << 20, 80
	if live <= largeHeap {
		return 0
	}
	return live * percent / 100
}
