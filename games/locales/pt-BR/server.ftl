### Model-written. The notes on each message are in the English file.

command-server = Configure o bot neste servidor
help-server = boletim matinal, temporadas e outras ferramentas de gestão

## /server daily

command-server-daily = Poste em um canal, uma vez por dia, os resultados de ontem e o caso de hoje
command-server-daily-channel = Onde postar. Deixe em branco para desativar o boletim
command-server-daily-hour = De 0 a 23, em UTC. O padrão é 0, quando abre o caso novo
daily-post-on = O boletim matinal sai em { $channel } todo dia, às { $hour }. Próximo boletim: { $next }.
daily-post-greeted = O bot consegue postar lá, e acabou de dar um oi.
daily-post-untried = O Discord ainda não disse se o bot pode postar lá. Se não puder, o boletim se desativa na primeira tentativa, e `/server status` explica o motivo.
daily-post-off = O boletim matinal está desativado. Para ativá-lo ou mudar o horário, informe um canal em `/server daily`.
daily-post-no-permission = O bot não consegue postar em { $channel }. Lá ele precisa das permissões Ver canal, Enviar mensagens e Inserir links. O link abaixo as concede; um canal com permissões próprias também precisa liberá-las.
daily-post-channel-closed = O bot não consegue postar em { $channel }, que está trancado ou não aceita mensagens.
daily-post-channel-gone = O bot não consegue postar em { $channel }, porque esse canal não existe mais no Discord.
daily-post-stays = O boletim matinal continua em { $channel }.
daily-post-stays-off = O boletim matinal fica desativado até você usar este comando de novo.

## /server private

command-server-private = Mostre os jogos de cada pessoa só para ela, a menos que ela peça o contrário
command-server-private-on = True para jogos privados, False para jogos à vista de todos
private-play-on = Neste servidor, os jogos agora são privados por padrão: só quem joga vê o próprio jogo. Qualquer pessoa ainda pode exibir um caso com `/start private:False`. Equipes, classificações e resultados compartilhados continuam públicos.
private-play-off = Neste servidor, os jogos agora ficam à vista de todos, a menos que a pessoa use a opção `private`.

## /server remove

command-server-remove = Tire o nome e os resultados de um membro dos rankings deste servidor
command-server-remove-member = Se a pessoa saiu ou foi banida, cole o ID de usuário dela
remove-whom = Diga qual membro remover.
remove-not-listed = Essa pessoa não está nos rankings deste servidor, então nada mudou.
remove-done = <b>{ $name }</b> saiu dos rankings, das temporadas passadas, dos torneios e do boletim matinal deste servidor. Os jogos e a patente dessa pessoa ficam intactos. Se ela voltar a jogar aqui, só conta o que ganhar de agora em diante.

## /server season

command-server-season = Encerre a temporada dos rankings e comece outra. O bot pede confirmação
season-question = Encerrar a temporada { $season }?
season-warning = Estes rankings recomeçam do zero neste servidor: { $boards }. Os três primeiros lugares de cada um são anunciados aqui e ficam guardados em `/leaderboard`. Patentes, sequências e recordes não mudam. Não dá para desfazer.
season-yes = Abrir a temporada { $season }
season-no = Ainda não
season-kept = A temporada continua.
season-ended-already = A temporada { $season } já foi encerrada.
season-begun = 🏁 Começou a temporada { $season }
season-begun-text = Os rankings estão vazios, e todo mundo divide a liderança.
season-board = <b>Temporada { $season }: { $title }</b>
season-running = A temporada { $season } começou em { $day }. Os rankings que não são diários só contam o que foi ganho desde então.
seasons-choice = Temporadas passadas
seasons-title = 🏆 Temporadas passadas
seasons-none = Nenhuma temporada terminou com alguém no pódio por aqui ainda.
seasons-last-winners = Quem venceu a última temporada

## /server status

command-server-status = Veja quanto este servidor joga e como está configurado
status-title = 📋 Este servidor
status-play-name = Atividade
status-period =
    { $days ->
        [1] Hoje
       *[other] Últimos { $days } dias
    }: { $players ->
        [1] 1 pessoa
       *[other] { $players } pessoas
    }, { $games ->
        [1] 1 partida iniciada
       *[other] { $games } partidas iniciadas
    }
status-ever =
    { $players ->
        [1] No total: 1 pessoa
       *[other] No total: { $players } pessoas
    }
status-daily-name = O caso do dia
status-daily =
    Hoje: { $played ->
        [1] { $played } terminou
       *[other] { $played } terminaram
    }, { $won ->
        [1] { $won } resolveu
       *[other] { $won } resolveram
    }. { $days ->
        [0] O servidor está sem sequência.
        [1] A sequência do servidor é de 1 dia.
       *[other] A sequência do servidor é de { $days } dias.
    }
status-post-name = Boletim matinal
status-post-off = Desativado. Ative com `/server daily`.
status-post-refused = Desativado, porque o Discord o recusou. { $reason } Reative com `/server daily`.
status-season-name = Temporada
status-first-season = A primeira. `/server season` começa outra.
status-season = Temporada { $season }, desde { $day }.
status-privacy-name = Jogos individuais
status-private = Privados por padrão.
status-public = À vista de todos. `/server private` muda isso.
status-footer = O dia vira à meia-noite UTC.

## The host's blocks

refusal-blocked-player = Quem hospeda este bot bloqueou o seu acesso aos jogos. `/my-data` e `/forget-me` continuam funcionando.
refusal-blocked-server = Quem hospeda este bot o bloqueou neste servidor. Os seus jogos estão a salvo, e você pode continuá-los por mensagem direta.

## /my-data

command-my-data = Receba em um arquivo tudo o que o bot guarda sobre você
help-my-data = tudo o que está guardado sobre você, em um arquivo
my-data-title = 🗂️ Sua ficha
my-data-text = Isto é tudo o que o bot guarda com o seu ID do Discord. `/forget-me` apaga tudo.
my-data-nothing = O bot não guarda nada com o seu ID do Discord, então a sua ficha está limpa.
my-data-about = Cada lista traz as suas linhas de uma das tabelas do bot. Os instantes estão em milissegundos e as datas em dias, ambos contados desde 1970, em UTC. Um null substitui o que não é sobre você e estragaria um jogo, como os sorteios ou a rota de um mistério.
