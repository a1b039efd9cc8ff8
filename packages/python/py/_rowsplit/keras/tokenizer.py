"""`Tokenizer`, whose dicts are real ones, since programs edit them: `tokenizer.word_index["<pad>"] = 0`."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from _rowsplit.api.ops import operation
from _rowsplit.api.utilities import get_static_value
from _rowsplit.bridge.calls import call
from _rowsplit.bridge.handles import Handle

_NAME = "keras.preprocessing.text.Tokenizer"


def _listed(items: Any) -> Any:
    return list(items) if isinstance(items, Iterable) and not isinstance(items, (str, Handle)) else items  # pyright: ignore[reportUnknownArgumentType]


class _Table(dict[Any, Any]):
    """Notes an edit, so that a call need not compare the whole vocabulary with core's."""

    edited = False


def _noting(name: str) -> Any:
    def edit(table: _Table, /, *args: Any, **kwargs: Any) -> Any:
        table.edited = True
        return getattr(dict, name)(table, *args, **kwargs)

    return edit


for _name in "__setitem__ __delitem__ __ior__ clear pop popitem setdefault update".split():
    setattr(_Table, _name, _noting(_name))


class Tokenizer(Handle):
    __module__ = "keras.preprocessing.text"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        given = operation(_NAME).bind(args, kwargs)
        self._take(operation(_NAME).run(given))
        self.num_words = given.get("num_words")
        self.oov_token = given.get("oov_token")
        self._read()

    def _read(self) -> None:
        self.document_count, *tables = call("layers.tokenizerTables", self)
        self.word_index, self.index_word, counts, docs = (_Table(zip(*table, strict=True)) for table in tables)
        self.word_counts, self.word_docs = OrderedDict(counts), defaultdict(int, docs)
        self._sent = (self.num_words, self.word_index, self.index_word)

    def _run(self, method: str, items: Any, *args: Any) -> Any:
        tables = (self.word_index, self.index_word)
        is_edited = any(now is not sent or sent.edited for now, sent in zip(tables, self._sent[1:], strict=True))
        if is_edited or self.num_words != self._sent[0]:
            call("layers.editTokenizer", self, self.num_words, *([list(each), list(each.values())] for each in tables))
            self.word_index, self.index_word = (each if type(each) is _Table else _Table(each) for each in tables)
            self.word_index.edited = self.index_word.edited = False
            self._sent = (self.num_words, self.word_index, self.index_word)
        return operation(f"{_NAME}.{method}")(self, _listed(items), *args)

    def fit_on_texts(self, texts: Any) -> None:
        self._run("fitOnTexts", texts)
        self._read()

    def texts_to_sequences(self, texts: Any) -> list[list[int]]:
        return self._run("textsToSequences", texts)

    def texts_to_sequences_generator(self, texts: Any) -> Iterator[list[int]]:
        return (self.texts_to_sequences([text])[0] for text in texts)

    def sequences_to_texts(self, sequences: Any) -> list[str]:
        return self._run("sequencesToTexts", sequences)

    def texts_to_matrix(self, texts: Any, mode: str = "binary") -> Any:
        return get_static_value(self._run("textsToMatrix", texts, mode))

    def sequences_to_matrix(self, sequences: Any, mode: str = "binary") -> Any:
        return get_static_value(self._run("sequencesToMatrix", sequences, mode))
