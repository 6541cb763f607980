### The elements for other sites, and what a webmaster may get wrong in them.

element-game = Partita
element-bad-choice = L’attributo «{ $name }» può valere: { $values }.
element-bad-square = L’attributo «{ $name }» contiene caselle da 1 a 32, come «22-18 11-15».
element-bad-arrow = Una freccia richiede almeno due caselle, come «22-18».
element-no-file = Impossibile caricare il file { $address }.
element-no-such-game = L’attributo «number» va da 1 a { $games }, il numero delle partite.
element-too-large = Ci sono più di { $games } partite, o più di { $megabytes } MB. Dividi il file.
element-failed = Impossibile caricare la damiera: { $cause }
