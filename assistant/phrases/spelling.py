"""A name that is spelt aloud, as a recogniser writes that down: "J-O-A-N", "jay, oh, A, N" or "JOAN"."""

import re

LETTER_NAMES = """a=ay,eh,alpha b=be,bee,bravo c=see,sea,cee,charlie d=dee,delta e=ee,echo f=ef,eff,foxtrot g=gee,golf
    h=aitch,haitch,hotel i=eye,aye,india j=jay,juliet k=kay,kilo l=el,ell,elle,lima m=em,mike n=en,november
    o=oh,owe,oscar p=pee,pea,papa q=cue,queue,quebec r=are,ar,romeo s=es,ess,sierra t=tee,tea,tango u=you,uniform
    v=vee,victor w=whiskey x=ex y=why,yankee z=zed,zee,zulu -=hyphen,dash '=apostrophe _=space"""
LETTERS = {name: entry[0].replace("_", " ") for entry in LETTER_NAMES.split() for name in entry[2:].split(",")}
ASIDES = re.compile(r"\b(?:(?:as in|like in|for) \w+|capital|small|then|and|um|uh)\b", re.IGNORECASE)
DOUBLE_U = re.compile(r"\bdouble[ -](?:you|u)\b", re.IGNORECASE)


def spelt(text: str) -> str:
    """The name, with a capital to each word. Empty if the text is neither letters nor just the name itself."""
    said = re.findall(r"[^\W_]+", DOUBLE_U.sub("w", ASIDES.sub(" ", text)))
    if len(said) == 1 and not said[0].isupper():
        return "" if said[0].isdecimal() else str(said[0])
    name, times = "", 1
    for word in said:
        if word.lower() == "double":
            times = 2
            continue
        if not (letters := LETTERS.get(word.lower()) or (word if len(word) == 1 or word.isupper() else "")):
            return ""
        name, times = name + letters[0] * times + letters[1:], 1
    return name.title().strip()
