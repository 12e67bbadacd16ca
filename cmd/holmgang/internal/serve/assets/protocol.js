// The shapes of what the server sends. All their texts are in the session's language.

/** @import { Point } from "./shared/area.js" */
/** @import { Bar, Note } from "./shared/note.js" */
/** @import { Figure, Gauge, Header, Patch } from "./shared/scene.js" */

/**
 * A figure at the live table. Each `why` is a line for `look`.
 * @typedef {Omit<Figure, "bars"> & {bars?: (Gauge & {why?: string})[], why?: string, controlled?: boolean, hidden?: boolean}} LiveFigure
 * @typedef {Header & {figures?: LiveFigure[], terrain?: Patch[]}} LiveScene
 */

/**
 * What both pages are told.
 * @typedef {object} Common
 * @property {string} language
 * @property {string} [game] missing until the rules are chosen
 * @property {string} [clock] the word for a round or a tick
 * @property {LiveScene} [scene]
 */

/** @typedef {Common & {waiting?: string, rest?: boolean, notes?: Note[]}} PlayersState */

/**
 * @typedef {object} MasterOnly
 * @property {number} at how often the session has waited for input
 * @property {boolean} [busy] a statement is taking its time
 * @property {string} [progress]
 * @property {string} [prompt]
 * @property {boolean} [lesson]
 * @property {string} [undo] the line that would be taken back
 * @property {string} [redo]
 * @property {string[]} [actors] who can be given a line now
 * @property {string} [rest] what is left of the first one's turn
 * @property {Question} [question]
 * @property {Side[]} [sides]
 * @property {string} [players] the address of their page
 * @property {boolean} [qr] qr.svg shows that address
 * @property {Record<string, string>} words lines for buttons
 */

/** @typedef {Common & MasterOnly} State */

/** @typedef {{name: string, typed: string, controlled?: boolean, throws?: boolean}} Side */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {{count: number, low?: number, high: number}} [dice]
 * @property {string} [ask] what a choice is about
 * @property {{number: number, text: string, default?: boolean}[]} [answers]
 */

/**
 * Text in rows. A row's columns stay aligned with those of the others, and its prose wraps beside them.
 * @typedef {{text: string, style?: string}} Span
 * @typedef {{indent?: number, columns?: Span[], prose?: Span[]}} Row
 * @typedef {{rows?: Row[]}} Layout
 */

/**
 * A note whose why is in pieces. Each `why` is a line for `look`.
 * @typedef {{text: string, why?: string}} Term
 * @typedef {Note & {rule?: string, terms?: Term[][]}} LiveNote
 */

/**
 * @typedef {{kind: "line", text?: string}
 *   | {kind: "answer", text?: string, asked?: string}
 *   | {kind: "note"} & LiveNote
 *   | {kind: "text" | "error", chances?: Bar[], advice?: Advice[]} & Layout} Entry
 */

/**
 * A line, or with a label the answer to a question, and the chance to win after it.
 * @typedef {{line: string, label?: string, chance: string, length: number, why?: string, tactic?: boolean}} Advice
 */

/**
 * What the rules say to a line.
 * @typedef {object} Preview
 * @property {string} line
 * @property {string} [chance]
 * @property {string} [cost]
 * @property {string[]} [provokes]
 * @property {string[]} [catches]
 * @property {Point[]} [area]
 * @property {string} [refusal]
 */

/**
 * An argument that can be given or changed. Each choice has the line that switches it on, or off again; a flag's has no label.
 * @typedef {{word: string, help?: string, several?: boolean, choices: {label?: string, line: string, on?: boolean}[]}} Option
 */

/**
 * Something that a combatant can do. With an aim, the line lacks its cell.
 * @typedef {Preview & {action: string, label: string, help?: string, target?: string, aim?: "move" | "area", unlikely?: boolean, options?: Option[]}} Offer
 */

/**
 * @typedef {object} Start
 * @property {{name: string, game: string, about?: string, line: string}[]} [examples]
 * @property {{number: number, title: string, game: string, done?: boolean, line: string}[]} [lessons]
 * @property {{name: string, line: string}[]} [files]
 * @property {{name: string, line: string}[]} [games]
 * @property {string} [last] when the last session was played
 */

/**
 * The answer to each request.
 * @typedef {object} Answers
 * @property {{}} line
 * @property {{}} cancel
 * @property {{}} resume
 * @property {{}} paste
 * @property {{}} language
 * @property {{stays?: string, words?: string[], open?: boolean}} complete
 * @property {Layout & {fields?: Term[]}} look
 * @property {{notes: LiveNote[]}} timing
 * @property {{actor: string, due?: boolean, offers?: Offer[]}} offers
 * @property {Record<string, string>} chances
 * @property {Offer} options
 * @property {{cells?: (Point & Preview)[]}} reach
 * @property {Preview} preview
 * @property {{line: string}} place
 * @property {{templates?: string[], sides?: string[]}} placeable
 * @property {Start} start
 */

export {};
