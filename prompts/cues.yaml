# One line of each list is drawn for an attempt and fills {{cues}}, so that variety does not rest on a model's sampling.
version: 1
cues:
  Why now:
    - a relative kept on about it
    - a friend or a colleague had a bad experience
    - an unexpected free hour
    - it has been put off for weeks
    - a busy spell is about to begin
    - a festival or a family function is near
    - waiting somewhere with nothing to do
    - a sleepless night spent worrying
    - something heard on the radio or seen in a forwarded message
    - clearing out a cupboard or a pile of papers
    - a resolve to be more organised
    - the first quiet moment after guests have left
    - just recovered from a minor illness
    - bad weather has kept them indoors
    - a reminder that they had set and forgotten
    - a promise made to someone at home
    - a conversation overheard on the bus
    - something in their daily round brought it to mind
  Slip:
    - leaves the point until the end of a message
    - takes it for granted that the assistant knows the story
    - calls the assistant by the wrong title, as if it were a clerk
    - types in haste, with misspelt everyday words but exact numbers
    - says "it" and "that thing" until asked what is meant
    - asks for an answer to be put more simply, once
    - repeats a point that has been made already
    - muddles a detail of their own day, and corrects it
    - expects the matter to be much harder than it is
    - apologises for things that need no apology
    - forgets to greet or thank, then makes up for it
    - gives more of their life story than is needed
  Aside:
    - the weather
    - something cooking
    - a child nearby
    - the phone's battery or signal
    - a cricket match
    - noise nearby
    - traffic or a late train
    - an animal
    - how things used to be done
    - what they have been doing today
    - a power cut
    - tea
    - a serial or a film
    - aching eyes or thumbs
  Opening mood:
    - impatient
    - rambling, as far as the tone allows
    - starts in the middle of a thought
    - anxious
    - apologetic
    - wry
    - doubts that a chat can help
    - starts with the circumstances, and comes to the matter last
    - starts with a question
    - distracted
    - weary
    - cheerful
  Style of the directions:
    - a director's brisk notes
    - a friend's advice before the chat
    - a formal brief
    - the aim first, then what to do about it
    - the customer's motive woven into each
    - short sentences and plain verbs
    - a coach who explains why
    - a story told in the present tense
