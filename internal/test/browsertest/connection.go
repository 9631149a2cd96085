package browsertest

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// params are a command's arguments.
type params = map[string]any

// connection carries commands of the DevTools protocol or of WebDriver BiDi, which frame them alike.
type connection struct {
	socket  *websocket.Conn
	session string // of DevTools
	lastID  int
	events  map[string]bool // the kinds that have come
}

func dial(address string) (*connection, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	return &connection{socket: socket, events: map[string]bool{}}, nil
}

// message is an answer, or with no ID an event.
type message struct {
	ID              int
	Method, Message string
	Result, Error   json.RawMessage
}

// call sends a command, and decodes its answer into result unless that is nil.
func (c *connection) call(method string, args params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	c.lastID++
	command := params{"id": c.lastID, "method": method, "params": args}
	if c.session != "" {
		command["sessionId"] = c.session
	}
	if err := wsjson.Write(ctx, c.socket, command); err != nil {
		return err
	}
	answer, err := c.readUntil(func(m message) bool { return m.ID == c.lastID })
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case answer.Error != nil:
		return fmt.Errorf("%s: %s %s", method, answer.Error, answer.Message)
	case result == nil:
		return nil
	default:
		return json.Unmarshal(answer.Result, result)
	}
}

func (c *connection) readUntil(wanted func(message) bool) (message, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for {
		var m message
		if err := wsjson.Read(ctx, c.socket, &m); err != nil {
			return m, err
		}
		if c.events[m.Method] = true; wanted(m) {
			return m, nil
		}
	}
}

func (c *connection) close(quit string) {
	c.session = ""
	_ = c.call(quit, params{}, nil) // it may hang up before it answers
	_ = c.socket.CloseNow()
}
