package render

import "sync"

// buffers saves growing a new buffer for each page.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

func getBuffer() *[]byte { return buffers.Get().(*[]byte) }

func putBuffer(holder *[]byte, used []byte) {
	*holder = used[:0]
	buffers.Put(holder)
}
