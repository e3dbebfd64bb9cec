package source

import (
	"os"

	"github.com/mitchellh/go-ps"
)

// killWithDescendants ends a process and all that it has started. The CLI puts each plugin in a process
// group of its own, and does not end them when it is interrupted.
func killWithDescendants(root *os.Process) error {
	processes, _ := ps.Processes() // Without a list, the root can still be ended.
	children := map[int][]int{}
	for _, process := range processes {
		children[process.PPid()] = append(children[process.PPid()], process.Pid())
	}
	err := root.Kill()
	for queue := []int{root.Pid}; len(queue) > 0; queue = queue[1:] {
		for _, pid := range children[queue[0]] {
			if child, err := os.FindProcess(pid); err == nil {
				_ = child.Kill() // It may have ended since the list was made.
			}
			queue = append(queue, pid)
		}
		delete(children, queue[0])
	}
	return err
}
