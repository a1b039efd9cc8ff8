"""`tf.compat.v1.logging`, which writes to the logger of `tf.get_logger()`."""

import logging

from _rowsplit.api.namespaces import member

_logger: logging.Logger = member("tf.get_logger")()

DEBUG, INFO, WARN, ERROR, FATAL = logging.DEBUG, logging.INFO, logging.WARNING, logging.ERROR, logging.FATAL
debug, info, warning, error, fatal = _logger.debug, _logger.info, _logger.warning, _logger.error, _logger.fatal
warn, log = warning, _logger.log
set_verbosity, get_verbosity = _logger.setLevel, _logger.getEffectiveLevel
