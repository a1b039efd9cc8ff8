// What the page can ask a session about the values of its last pass, and the form that each answer must have.
import {
  checkReportSchema,
  fileBytesSchema,
  fileOriginSchema,
  pieceSchema,
  reproductionsSchema,
  type Session,
} from "@rowsplit/notebook";
import { originsSchema, rangeSchema, stepCardsSchema, stepViewSchema, viewSchema } from "@rowsplit/pictures/views";
import * as v from "valibot";

export type Questions = Omit<Session, "openFiles" | "plan" | "next" | "stop">;
export type QuestionName = keyof Questions;

export const ANSWERS: Record<QuestionName, v.GenericSchema> = {
  describe: v.optional(viewSchema),
  check: v.optional(checkReportSchema),
  reproduce: v.optional(reproductionsSchema),
  checkPiece: v.optional(pieceSchema),
  fileOrigin: v.optional(fileOriginSchema),
  locate: v.optional(rangeSchema),
  writtenBytes: v.optional(fileBytesSchema),
  stepCards: v.optional(stepCardsSchema),
  describeStep: v.optional(stepViewSchema),
  origins: v.optional(originsSchema),
} satisfies { [Name in QuestionName]: v.GenericSchema<unknown, Awaited<ReturnType<Questions[Name]>>> };

export const QUESTION_NAMES = Object.keys(ANSWERS) as QuestionName[];

/** `ask` must check its answer against `ANSWERS`. */
export function questionsThrough(ask: (name: QuestionName, args: unknown[]) => Promise<unknown>): Questions {
  const methods = QUESTION_NAMES.map((name) => [name, (...args: unknown[]) => ask(name, args)]);
  return Object.fromEntries(methods);
}
