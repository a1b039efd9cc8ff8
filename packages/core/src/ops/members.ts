// The files that attach methods, properties and factories to the value classes.
import "./partition/accessors.ts";
import "./partition/factories.ts";
import "./ragged/components.ts";
import "./ragged/factories.ts";
import "./ragged/partitions.ts";
import "./ragged/values.ts";
import "./sparse/sparse-tensor.ts";
import "./array/get.ts";
import "./ragged/from-tensor.ts";
import "./ragged/merge-dims.ts";
import "./ragged/to-tensor.ts";
import "./sparse/ragged.ts";
import "./sparse/operators.ts";
import "./dynamic-shape/accessors.ts";
import "./dynamic-shape/factories.ts";
import "./dynamic-shape/older-accessors.ts";
import "./dynamic-shape/older-broadcast.ts";
