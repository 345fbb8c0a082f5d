### Model-written. The notes on each message are in the English file.

## /language

command-language = Veja ou escolha o idioma em que você joga
command-language-language = Deixe em branco para ver o idioma atual
help-language = o idioma dos seus jogos
language-choice = { $language }
language-automatic = Automático: seguir o Discord
language-menu = Escolher um idioma…

language-title = 🌐 Seu idioma
language-chosen = Você joga em <b>{ $language }</b>, por escolha sua.
language-from-discord = Você joga em <b>{ $language }</b>, o idioma do seu Discord.
language-from-server = Você joga em <b>{ $language }</b>, o idioma deste servidor, porque o bot não tem o do seu Discord.
language-by-default = Você joga em <b>{ $language }</b>, porque o bot não tem o idioma do seu Discord.
language-removed = Você tinha escolhido `{ $code }`, que este bot não tem mais.
language-scope = Os seus jogos continuam de onde pararam, em qualquer idioma. Equipes, classificações e outras mensagens para todos saem no idioma do servidor, ou no de quem as abriu.
language-left-in-english = Os casos escritos longos e os desafios de código só existem em inglês.
refusal-no-such-language = O bot não tem esse idioma. Ele tem { $languages }.

## /server language

command-server-language = Escolha o idioma das mensagens para todos, das equipes, das corridas e dos torneios
command-server-language-language = Os jogos de cada pessoa continuam no idioma dela
server-language-automatic = Nenhum: vale o idioma de quem abrir
server-language-set = Neste servidor, mensagens para todos, equipes, corridas e torneios agora saem em <b>{ $language }</b>. Os jogos de cada pessoa continuam no idioma dela.
server-language-unset = Este servidor agora não tem idioma próprio. Equipes, corridas e torneios saem no idioma de quem os abriu, e o boletim matinal, no de quem o configurou.
status-language-name = Idioma
status-language = { $language }, em tudo o que é postado para todos.
status-language-none = O de quem abrir a mensagem, a equipe ou o torneio. `/server language` define um só para tudo.
status-language-removed = Era `{ $code }`, que este bot não tem mais. Defina outro com `/server language`.

## What is not translated

hackers-puzzles-in-english = <i>Os desafios estão em inglês.</i>
upload-report-in-english = <i>O relatório da verificação está em inglês.</i>

## A line of /help

help-line-renamed = `/{ $name }` (`/{ $command }`) { $purpose }
