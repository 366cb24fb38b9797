"""Puts a language in force, for our own words and for those of Qt's dialogs and menus."""

from PyQt5.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from models.language import ENGLISH, language, speak


def choose_language(setting: str) -> None:
    """Speak the language of the setting or, for an empty one, the system's."""
    speak([setting, *QLocale.system().uiLanguages()])
    application = QCoreApplication.instance()
    assert application is not None
    translator = application.findChild(QTranslator) or QTranslator(application)
    application.removeTranslator(translator)
    if language() == ENGLISH:
        return
    folder = QLibraryInfo.location(QLibraryInfo.TranslationsPath)
    # For Portuguese and Chinese, Qt on Windows has only the older file.
    if any(translator.load(f"{name}_{language()}", folder) for name in ("qtbase", "qt")):
        application.installTranslator(translator)
