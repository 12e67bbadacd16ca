std = "lua51"
max_line_length = 120
-- A text in one language stays on one line.
max_string_line_length = false
max_code_line_length = false

read_globals = { "rules", "modifiers", "dice", "timeline", "grid", "message", "refusal" }
globals = { "fight", "rule" }

-- The definition file only declares the globals and their parameters.
files["rulesets/types"] = {
  globals = { "rules", "modifiers", "dice", "fight", "timeline", "grid", "message", "refusal" },
  unused = false,
}
exclude_files = { ".tools", "dist" }
