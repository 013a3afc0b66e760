"""Pieces of template that this game's phrases share."""

WHO = "<who:player>"
THE = "(my | his | her | their | the | your)"
