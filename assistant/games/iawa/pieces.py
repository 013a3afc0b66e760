"""Pieces of template that this game's phrases share."""

WHO = "<who:character>"
GM_FORM = """(action <form=action> | (maneuvering | ~manoeuvring | maneuver) <form=maneuvering>
    | self protection <form=self-protection>)"""
FORM = f"""(covertly <form=covertly> | directly <form=directly>
    | for (myself | himself | herself | themselves) <form=for myself>
    | for others <form=for others> | with love <form=with love> | (with violence | violently) <form=with violence>
    | {GM_FORM})"""
DIE = "([a] d <die:#4,6,8,10,12> | <die:#0,4,6,8,10,12>)"
DICE = f"{DIE} [[and | plus] {DIE}]"
LIST = "(the list | [the] (we (owe | ~o | ~oh) | owe) list)"
ENTRY = f"(an | a | 1 | my | his | her | their) [we owe] (entry | name) [(from | off) {LIST}]"
