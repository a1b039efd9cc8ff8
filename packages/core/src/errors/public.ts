export {
  IndexError,
  InvalidArgumentError,
  NotImplementedError,
  RecursionError,
  ResourceExhaustedError,
  RowsplitError,
  UnimplementedError,
  ValueError,
  WrongTypeError as TypeError,
} from "./errors.ts";
