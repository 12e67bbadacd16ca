package lang

func Incomplete(text string) bool { return incomplete(NewSource("", text)) }
