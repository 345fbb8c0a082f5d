### Model-written. Choosing a language.

## /language

command-language = Consulta o elige el idioma en que juegas
command-language-language = Omítelo para ver cuál usas ahora
help-language = el idioma de tus partidas
language-choice = { $language }
language-automatic = Automático: el de Discord
language-menu = Elegir un idioma…

language-title = 🌐 Tu idioma
language-chosen = Tu idioma de juego: <b>{ $language }</b>, el que elegiste.
language-from-discord = Tu idioma de juego: <b>{ $language }</b>, el de tu Discord.
language-from-server = Tu idioma de juego: <b>{ $language }</b>, el de este servidor, porque el bot no tiene el de tu Discord.
language-by-default = Tu idioma de juego: <b>{ $language }</b>, porque el bot no tiene el de tu Discord.
language-removed = En su día elegiste `{ $code }`, que este bot ya no tiene.
language-scope = Tus partidas siguen donde estaban, sea cual sea el idioma. Las brigadas, las clasificaciones y los demás mensajes públicos usan el idioma del servidor o el de quien los abrió.
language-left-in-english = Los casos escritos largos y los retos de código solo están en inglés.
refusal-no-such-language = El bot no tiene ese idioma. Tiene { $languages }.

## /server language

command-server-language = Elige el idioma de los mensajes públicos, las brigadas, las carreras y los concursos
command-server-language-language = Las partidas de cada persona siguen en su propio idioma
server-language-automatic = Ninguno: el de quien abra cada cosa
server-language-set = Desde ahora, los mensajes públicos, las brigadas, las carreras y los concursos de este servidor van en <b>{ $language }</b>. Las partidas de cada persona siguen en su propio idioma.
server-language-unset = Este servidor ya no tiene idioma propio. Cada brigada, carrera o concurso usa el de quien lo abrió, y el parte diario, el de quien lo configuró.
status-language-name = Idioma
status-language = { $language }, en todos los mensajes públicos.
status-language-none = El de quien abra cada mensaje, brigada o concurso. `/server language` fija uno para todo.
status-language-removed = Era `{ $code }`, que este bot ya no tiene. Elige otro con `/server language`.

## What is not translated

hackers-puzzles-in-english = <i>Los retos están en inglés.</i>
upload-report-in-english = <i>El informe de la revisión está en inglés.</i>

## A line of /help

help-line-renamed = `/{ $name }` (`/{ $command }`) { $purpose }
