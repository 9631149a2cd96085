package types

var (
	unaryOperators = map[string]string{
		"+": "UnaryPlus", "-": "UnaryNegation", "!": "LogicalNot", "~": "OnesComplement",
		"++": "Increment", "--": "Decrement", "true": "True", "false": "False",
	}
	binaryOperators = map[string]string{
		"+": "Addition", "-": "Subtraction", "*": "Multiply", "/": "Division", "%": "Modulus",
		"&": "BitwiseAnd", "|": "BitwiseOr", "^": "ExclusiveOr", "<<": "LeftShift", ">>": "RightShift", ">>>": "UnsignedRightShift",
		"==": "Equality", "!=": "Inequality", "<": "LessThan", ">": "GreaterThan", "<=": "LessThanOrEqual", ">=": "GreaterThanOrEqual",
	}
)

// OperatorName returns the Name of the method that declares an operator, such as "op_Addition" for + with two operands.
func OperatorName(mark string, operands int) string {
	if operands == 1 {
		return "op_" + unaryOperators[mark]
	}
	return "op_" + binaryOperators[mark]
}
