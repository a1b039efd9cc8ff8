export {
  IndexError,
  InvalidArgumentError,
  NotImplementedError,
  RecursionError,
  ResourceExhaustedError,
  RowsplitError,
  ValueError,
  WrongTypeError as TypeError,
} from "./errors.ts";
