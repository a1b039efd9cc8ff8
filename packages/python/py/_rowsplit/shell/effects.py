"""Which files a command that is not run may write."""

import os
import re
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from _rowsplit.aside.asking import unchecked
from _rowsplit.aside.files import Kind

_READING = set(
    """: [ apt apt-get cat cd chmod chown clear conda cut date df diff done du echo env esac export fi file free grep
    head hostname id kill less ls lscpu man md5sum nproc nvcc nvidia-smi pip pip3 printenv printf ps pwd sha256sum sleep
    set sort stat tail tensorboard test tr tree true uname uniq uptime wc which whoami""".split()
)
_FETCHING = set("7z 7za aria2c aws bunzip2 curl gcloud gdown git gsutil gunzip kaggle svn tar unrar unzip wget".split())
_TARGETS = {"-C", "-O", "-P", "-d", "-o", "-p", "--directory-prefix", "--output", "--output-document", "--path"}
_VARIABLE = re.compile(r"\$\{?\w+\}?|\{[^{}]*\}|<not computed: [^>]*>")


def _paths(words: list[str]) -> list[str]:
    values = (word.partition("=")[2] if word.startswith("-") else word for word in words)
    return [_VARIABLE.sub("*", each) for each in values if each and not each.startswith(("http:", "https:", "/dev/"))]


def _downloaded(name: str, words: list[str]) -> list[str]:
    """The one file that `wget` or `curl` writes, or else whatever lies in the folder that the command names."""
    words = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    given = {option: value for option, value in zip(words, words[1:], strict=False) if option in _TARGETS}
    names = [os.path.basename(urlsplit(word).path) or "*" for word in words if "://" in word]
    folder = given.get("-P", given.get("--directory-prefix", "."))
    if name == "wget" and not {"-r", "-i"} & {*words}:
        file = given.get("-O", given.get("--output-document"))
        return [file] if file else [os.path.join(folder, each) for each in names or ["*"]]
    return ["*", *(f"{path.rstrip('/')}/*" for path in _paths([*given.values(), *words[-1:]]) if "://" not in path)]


def _found(words: list[str]) -> list[str]:
    """What `find` may act on."""
    top, names = words[0].rstrip("/"), [value for key, value in zip(words, words[1:], strict=False) if key == "-name"]
    if len(names) != 1 or {"!", "-not", "-o", "-or"} & {*words}:
        return [top]
    with unchecked():
        places = [os.path.join(at, name) for at, folders, files in os.walk(top) for name in [*folders, *files]]
    return [path for path in places if fnmatchcase(os.path.basename(path), names[0])]


def written_by(name: str, words: list[str]) -> dict[Kind, list[str]]:
    is_query = name.startswith("python") and (words[:2] == ["-m", "pip"] or words[:1] in (["--version"], ["-V"]))
    is_listing = name in ("aws", "gsutil", "unzip") and bool({"-l", "ls"} & {*words})
    if name in _READING or is_query or is_listing or (name == "sed" and not any(it[:2] == "-i" for it in words)):
        return {}
    if name == "find":
        acts = words and {"-delete", "-exec", "-execdir"} & {*words}
        return {"changed": _found(words)} if acts else {}
    if name == "zip" or (name == "tar" and words and "c" in words[0] and not words[0].startswith("--")):
        return {"changed": [each for each in _paths(words) if re.search(r"\.(tar|tgz|zip)", each)]}
    if name in _FETCHING:
        return {"fetched": _downloaded(name, words)}
    if name in ("cp", "ln", "rsync"):
        return {"changed": _paths(words)[-1:]}
    if name == "sed":
        return {"changed": _paths(words)[1:]}
    if name in ("mkdir", "mv", "rm", "rmdir", "tee", "touch"):
        return {"changed": _paths(words) or ["*"]}
    scripts = [each for each in _paths(words) if each.endswith((".py", ".sh"))]
    return {"changed": [each for each in _paths(words) if each not in scripts], "added": ["*"]}
