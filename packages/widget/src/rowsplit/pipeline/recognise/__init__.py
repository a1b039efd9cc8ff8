"""From TensorFlow's dataset objects to the stages that the user wrote. It rests on their private attributes."""

from rowsplit.pipeline.recognise.batching import BATCHING
from rowsplit.pipeline.recognise.sources import SOURCES
from rowsplit.pipeline.recognise.transforms import TRANSFORMS

# By the name of TensorFlow's class.
RECOGNISERS = SOURCES | TRANSFORMS | BATCHING
