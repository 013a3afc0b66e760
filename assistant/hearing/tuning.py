"""The numbers of hearing that are set by hand. What is a call is decided by the judge, whose weights are fitted."""

# The search. In nats: natural logarithms of odds.
INSERTION_BONUS = 0.6  # for each sound of a reading. Its fit plus this is its merit
BEAM = 9.0  # behind the best path
LEAST_MERIT = -7.0  # of any path
LEAST_WAKE_MERIT = -4.0  # of a wake phrase, for the search to go on after it
LIKE_THE_WAKE = -1.6  # its fit for each sound, for one that the search has lost to be transcribed
CLEAR_WAKE = 3.5  # and for it to count when neither a known wording nor the transcript bears it out
WORST_STRETCH = 7.5  # a search ends when every path has lost this much since its best
ADDRESSED_SLACK = 7.0  # widens those limits for what is said to the table
NAME_SUBSTITUTION = 3.0  # the most that one sound of a name may lose: a spelling says little about how a name is said
NEAR_SUBSTITUTION = 2.0  # for one of a pair of sounds that accents confuse
FREE_ENTRY, FREE_SOUND = 4.5, 0.5  # the filler model, which takes any words: to enter it, and for each sound
NO_BEGIN, NO_END = 2.5, 2.0  # for a mere gap where the model heard no voice start or stop
UNLIKELY_NUMBER, OPENER = 4.5, 1.5  # the grammar's costs: "d 37", and "okay, so"
PROMISING = 2.0  # the merit of a call under way, for it to be looked at in one piece
RIVAL_LEAD = 3.0  # a path within this of a call's merit may yet replace it, and one this far ahead has cut it off
CLOSE, CLOSE_IF_ADDRESSED = 3.0, 5.0  # a rival with other numbers within this of a call is settled by a transcript
NUMBERS_BONUS = 4.0  # which gives this to the readings that have its numbers
LEAST_VERDICT = -3.0  # of the model on a shout, for it to be judged though its sounds were not read
WORST_SOUND = 5.0  # the most that one frame can count against a transcript
ASTRAY = 20.0  # a transcript this far behind a reading is of another voice
TRANSCRIPT_BONUS = 2.0  # the decoder knows English, and has heard more voices than the phoneme model
TALK_BONUS = -2.5  # for a transcript that differs from a call with no wake phrase which the judge has passed
ANSWER_BONUS = 4.0  # the same after a question, when it has been shown some answers
NOT_INVENTED = 3.0  # for a real word in the place of a transcript's invented one
COMMON_NAME = 1.0  # for one of our list of names and gear, where a call has new words
WORTH_SUGGESTING = 12.0  # such a word is shown to the decoder if it fits within this of the sounds that were heard
KNOWN_NAME = 4.0  # more, if it is a name that the table knows
RESPELT_SOUND = 1.5  # against it, for each sound that it changes

# Shares of a word's sounds, from 0 to 1.
WORTH_RESPELLING = 0.5  # that a common name must have, to be tried in its place
ANYTHING_LIKE = 0.4  # that must have been heard, for what was heard to be kept as a way to say it

# The phoneme model's scores, before the search. Ratios.
TEMPERATURE = 1.3  # the model is surer of itself than it should be
DOUBT_WEIGHT = 0.25  # how far its own doubt counts against every reading
SECOND_GUESS_WEIGHT = 0.1  # how far its fit counts among the decoder's own guesses
NEW_WORDS_WEIGHT = 0.5  # and among those for the gap in a known wording

# Counts.
BEAMS, BEAMS_IF_ADDRESSED = 2, 5  # of the decoder
MOST_PATHS, SPARED_PATHS, MOST_RIVALS = 32, 3, 10
TALK = 3  # more sounds than this in the 1.5 s before a call, and it was made over talk
MOST_RESPELT, RESPELLINGS = 12, 10  # words of one transcript, and common names tried for each
MOST_SUGGESTED, LONGEST_SUGGESTED = 3, 12  # words for a gap; sounds in that gap
MOST_FREE_SOUNDS = {"new": 20, "aside": 45, "names": 240, "text": 240, "dictation": 800}

# In the phoneme model's frames of 40 ms.
BREATH, TRAILING_GAP = 6, 9  # with no sound: before a call, and after one
SAME_END = 4  # readings that end this close together are rivals
EDGE = 3  # at the end of a look, where a word may be cut short
SHOUT_REACH = 6  # either side of the peak of the model's verdict

# The judge's chances, from 0 to 1.
WORTH_CHECKING = 0.03  # from here up, a reading is checked against a transcript, if one could make it likely
BEYOND_DOUBT = 0.95  # and from here up it need not be
WORDED = 0.8  # a known wording of what is said to the table needs no transcript from here up
WORTH_STARTING = 0.8  # its answer may start before that check
LIKELY = 0.5  # enough, after that check, for most calls
ENOUGH_FOR_A_SHOUT = 0.65  # real conversation has more syllables like a vote than the judge was shown
ENOUGH_IF_BLANK = 0.8  # for a wake phrase with no call in the words after it
ENOUGH_TO_END_A_TURN = 0.8

# Among the meanings of what was heard: the share of one, from 0 to 1.
SURE, SURE_IF_HARMLESS = 0.8, 0.5  # under this it is checked with the table first
SURE_IF_AN_ANSWER = 0.6
WORTH_ASKING = 0.15
# What is said to the table is mostly a call. The prior odds of other meanings, in nats.
DOUBTED, REFUSED, BLANK = -2.0, -2.5, -4.0
NO_ANSWER = -6.5  # for a lone word just after a question
HOPELESS = 8.0  # behind the best candidate

SPEECH = 0.3  # the speech detector's chance above which a frame is speech
STANDS_OUT = 6.0  # decibels over the room. Given only a murmur, the decoder repeats what it was shown
ANOTHER_VOICE = 3.0  # decibels: talk that goes on this much softer after a call is somebody else's
BACKGROUND = 9.0  # and this much softer, even if there was none before it

# Looking at the sound. In seconds.
PRE_ROLL = 0.55  # sound before the detector fires that is looked at too
NEW_RUN = 0.9  # of silence, after which earlier speech is not looked at again
LULL = 0.12  # a silence that is worth a look
GLANCE = 0.064  # and two frames of it, after what may well be a call, so that its answer can start
STRIDE = 1.1  # between looks while someone talks on
WHOLE = 3.6  # an utterance up to this long is looked at in one piece
WHOLE_CALL = 5.0  # and so is a call under way, up to this long
SECOND_LOOKS = (1.7, 2.3)  # the lengths of those at a call over talk, from its start
REVISED, LEFT_CONTEXT = 0.6, 0.7  # of a longer one: how much of the last look is redone, and seen before that

# Endpointing. In seconds. Each phrase declares the longest pause inside it.
PAUSE_SLACK = 0.3  # sounds are marked at their middles, so a pause looks longer than it is
TRAILED_OFF = 0.4  # of silence, after which talk that held no call is not searched again
UNSETTLED = 1.2  # until then, this much of it is
HANGOVER = 0.18  # for the detector to notice that speech has resumed
RIGHT_CONTEXT = 0.3  # sound that must follow a call before it is trusted to have ended, if the room is not quiet
EARLY_TRANSCRIPT = 0.25  # of silence, after which a transcript is made while the pause passes
