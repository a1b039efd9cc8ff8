"""The names that this part adds to `tensorflow`, each as `module:name`. They are imported when first used."""

NAMES: dict[str, str] = {
    "tf.print": "_rowsplit.text.printing:print_",
}
