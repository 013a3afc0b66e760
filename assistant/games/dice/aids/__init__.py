"""What a game night needs beside dice. Each file has the calls, the rules and the words of one aid."""
