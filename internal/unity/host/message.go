package host

// This file has the ways in which the engine calls a script's methods by name.

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func messageExterns() map[string]interp.Extern {
	return map[string]interp.Extern{
		"MonoBehaviour.StartCoroutine(IEnumerator)":                 startCoroutine,
		"MonoBehaviour.StartCoroutine(string, object)":              startNamedCoroutine,
		"MonoBehaviour.Invoke(string, float)":                       invokeLater,
		"MonoBehaviour.InvokeRepeating(string, float, float)":       invokeLater,
		"Internal.Search.SendEach(MonoBehaviour[], string, object)": send,
		"Events.PersistentCall.Call(Object, string, object[])":      callListener,
	}
}

func startCoroutine(c *interp.Call) interp.Value {
	c.RunCoroutine(c.Args[0])
	return running(c)
}

func running(c *interp.Call) interp.Value { return c.New(c.Method.Result, nil) }

func startNamedCoroutine(c *interp.Call) interp.Value {
	if routine := callNamed(c, c.This, c.Args[0], optional(c.Args[1])); routine.Type != nil {
		c.RunCoroutine(routine)
	}
	return running(c)
}

func invokeLater(c *interp.Call) interp.Value {
	c.Later(func() { callNamed(c, c.This, c.Args[0], nil) })
	return interp.Value{}
}

func send(c *interp.Call) interp.Value {
	for _, script := range c.Items(c.Args[0]) {
		result := callNamed(c, script, c.Args[1], optional(c.Args[2]))
		if c.Stopped() {
			break
		}
		if result.Type != nil && result.Object() != nil && result.Type.AssignableTo(c.Universe().Library("System.Collections.IEnumerator")) {
			c.RunCoroutine(result)
		}
	}
	return interp.Value{}
}

func callListener(c *interp.Call) interp.Value {
	if c.Args[2].Unknown() != nil {
		c.Forget(c.Args[0])
	} else {
		callNamed(c, c.Args[0], c.Args[1], c.Items(c.Args[2]))
	}
	return interp.Value{}
}

// tellReceiver runs one of the callbacks by which games store what Unity cannot, if the target has them.
func tellReceiver(c *interp.Call, target interp.Value, callback string) {
	if receiver := c.Universe().Library("UnityEngine.ISerializationCallbackReceiver"); target.Type.AssignableTo(receiver) {
		c.Invoke(receiver.MethodsNamed(callback)[0], target)
	}
}

func optional(argument interp.Value) []interp.Value {
	if argument.IsNull() {
		return nil
	}
	return []interp.Value{argument}
}

// callNamed calls the method or setter of that name which takes the arguments,
// or else one that takes none. If there is no such method nothing happens.
func callNamed(c *interp.Call, target, name interp.Value, args []interp.Value) interp.Value {
	if name.Unknown() != nil {
		c.Forget(target)
		return interp.Value{}
	}
	var bare *types.Method
	for _, method := range methodsNamed(target.Type, name.Text()) {
		if accepts(method, args) {
			return c.Invoke(method, target, args...)
		}
		if bare == nil && len(method.Params) == 0 {
			bare = method
		}
	}
	if bare == nil {
		return interp.Value{}
	}
	return c.Invoke(bare, target)
}

func methodsNamed(t *types.Type, name string) []*types.Method {
	var methods []*types.Method
	for _, member := range t.Lookup(name) {
		if method, ok := member.(*types.Method); ok && !method.Static && len(method.TypeArgs) == 0 {
			methods = append(methods, method)
		}
	}
	if property, isSetter := strings.CutPrefix(name, "set_"); isSetter {
		for _, member := range t.Lookup(property) {
			if p, ok := member.(*types.Property); ok && p.Setter != nil && !p.Static {
				methods = append(methods, p.Setter)
			}
		}
	}
	return methods
}

func accepts(method *types.Method, args []interp.Value) bool {
	return slices.EqualFunc(method.Params, args, func(param *types.Param, arg interp.Value) bool {
		vague := arg.IsNull() && !param.Type.IsValueType() || arg.Unknown() != nil && param.Type.AssignableTo(arg.Type)
		return param.Ref == types.ByValue && (vague || arg.Type.AssignableTo(param.Type))
	})
}
