### Model-written. The notes on each message are in the English file.

command-race = Aposte corrida com os amigos no mesmo caso, cada um em particular
command-race-case = Um caso escrito. Se ficar em branco, um mistério novo
command-race-difficulty = A do mistério novo. Se ficar em branco, é normal
help-race = o mesmo caso para 2 a 25 pessoas, com pódio
command-contest = Organize um torneio neste servidor
command-contest-open = Abra um caso para todos por tempo limitado, com uma tentativa por pessoa
command-contest-case = Qualquer caso. Só um mistério novo ou um rascunho não pode ser jogado fora do torneio
command-contest-hours = Por quanto tempo fica aberto
command-contest-hints = Se vale pedir dicas. Se ficar em branco, vale
command-contest-results = Veja os resultados de todos, com um arquivo para planilha
command-contest-close = Encerre o torneio agora e poste a classificação final
help-contest = uma tentativa por pessoa, e uma planilha para quem organiza
command-leaderboard-case = Os melhores resultados em um dos casos deste servidor

## The public message

contest-title =
    { $kind ->
        [race] 🏁 Corrida: { $case }
        [challenge] 🥊 Desafio: { $case }
       *[contest] 🏆 Torneio: { $case }
    }
contest-mystery = Mistério { $difficulty }
contest-titled = { $title }
contest-untitled = Um caso sem título
contest-invitation =
    Todo mundo recebe o mesmo caso e tem uma tentativa, em particular. { $hints ->
        [off] Não vale pedir dicas.
       *[allowed] Vale pedir dicas, mas elas pesam na pontuação.
    } Aperte <b>Jogar</b> para começar ou continuar.
contest-entered = Participantes
contest-solved = Resolveram
contest-closes = Encerramento
contest-footer = Vence a menor pontuação, e quem empata divide a posição. Jogadas, dicas e erros aumentam a conta.
contest-play = Jogar
contest-refresh = Atualizar
contest-so-far = Por enquanto está assim. Ainda não acabou.
contest-winner = Acabou, e a vitória é de <b>{ $name }</b>.
contest-winners = Acabou, e <b>{ $names }</b> dividem o primeiro lugar.
contest-many-winners = Acabou, e { $count } detetives dividem o primeiro lugar. Vai faltar pódio.
contest-no-winner = Acabou, e ninguém resolveu. O mundo do crime manda lembranças.
contest-no-entrants = Acabou, e ninguém participou.
contest-final = { $title } (classificação final)
contest-purged = A disputa foi em um caso que o servidor depois apagou.

race-invitation = Todo mundo recebe o mesmo caso e joga em particular. O canal vê até onde cada pessoa chegou, e mais nada.
race-who-starts =
    <b>{ $host }</b> dá a largada quando houver pelo menos duas pessoas. { $minutes ->
        [1] Depois de um minuto, qualquer participante pode dar.
       *[other] Depois de { $minutes } minutos, qualquer participante pode dar.
    }
race-racers = Participantes: { $count } de { $most }
race-lobby-closes = Fim das inscrições
race-join = Entrar
race-start = Dar a largada
race-leave = Sair
race-lapsed = As inscrições fecharam sem que houvesse largada.
race-again = Nova corrida
race-running = <b>Foi dada a largada.</b> Participantes, apertem <b>Jogar</b> para receber a sua cópia do caso.
race-ends = Fim, se ninguém jogar
race-ending-rule = Depois que alguém termina, a corrida acaba se ninguém jogar por { $waiting } minutos. Ela dura no máximo { $longest } minutos.
race-rematch = Revanche

challenge-button = Desafiar alguém
challenge-from = <b>{ $name }</b> resolveu este caso e duvida que você faça igual. Aperte <b>Jogar</b> para ter uma tentativa, em particular.
challenge-from-loser = <b>{ $name }</b> não conseguiu resolver este caso e quer só ver se você consegue. Aperte <b>Jogar</b> para ter uma tentativa, em particular.
challenge-unsigned = Aperte <b>Jogar</b> para ter uma tentativa neste caso, em particular.

## One line of the standings

standing-solved = { $mark } <b>{ $name }</b>: { $result }
standing-score = pontuação { $score }
standing-hints =
    { $count ->
        [1] { $count } dica
       *[other] { $count } dicas
    }
standing-seconds = { $seconds } s
standing-minutes = { $minutes } min { $seconds } s
standing-hours = { $hours } h { $minutes } min
standing-playing = { $gauge } <b>{ $name }</b>: { $moves } até agora
standing-unfinished = { $gauge } <b>{ $name }</b>: não terminou
standing-lost = ❌ <b>{ $name }</b>: perdeu o caso após { $moves }
standing-gave-up = 🏳️ <b>{ $name }</b>: desistiu
standing-waiting = 💤 <b>{ $name }</b>: ainda não apertou Jogar
standing-absent = 💤 <b>{ $name }</b>: nem saiu do lugar

## Around an entrant's own game

entrant-footer =
    { $kind ->
        [race] Corrida · { $title }
        [challenge] Desafio · { $title }
       *[contest] Torneio · { $title }
    }
entrant-terms-name =
    { $kind ->
        [race] A corrida
        [challenge] O desafio
       *[contest] O torneio
    }
entrant-race-terms = Vence a menor pontuação, então o capricho vale mais que a pressa. Só não vá passear: depois que alguém termina, a corrida acaba se ninguém jogar por { $minutes } minutos.
entrant-terms =
    Esta é a sua única tentativa, e só você a vê. { $hints ->
        [off] Não vale pedir dicas.
       *[allowed] As dicas pesam na pontuação.
    } Prazo: { $when }.
entrant-keep-quiet = O seu resultado está na classificação. Ainda pode haver gente jogando, então bico calado sobre a solução.
entrant-gave-up = Você consta como desistente. Se mudar de ideia antes do fim, a sua partida volta a valer.
entrant-counted = Acabou, e o seu resultado está na classificação.
entrant-too-late = Acabou, então as suas jogadas não contam mais. Você pode seguir jogando por um dia, só pelo gosto.
entrant-standings = Classificação
entrant-back = Voltar ao caso
race-has-started = 🏁 <b>A corrida começou</b>, e os seus comandos agora valem para ela.
race-joined = Este canal já tinha inscrições abertas, para <b>{ $case }</b>, e você entrou. Depois da largada, aperte <b>Jogar</b> na mensagem da corrida ou digite `/race`.

## Refusals

race-case-and-difficulty = Caso escrito não tem nível de dificuldade. Informe uma coisa ou outra.
race-on-a-draft = Rascunhos são só para quem gerencia o servidor. Publique-o com `/case add` antes da corrida, ou abra-o com `/contest open`.
race-alone-with-the-bot = Ninguém mais vê esta conversa. Use `/race` em um servidor ou, com o app instalado na sua conta, em uma conversa com amigos.
race-too-many = Você já está em { $count } corridas e desafios. Espere uma dessas disputas acabar para abrir outra.
race-full = Esta corrida está lotada: já tem { $most } participantes.
race-in-lobby = Você já se inscreveu na corrida deste canal. Se perdeu a mensagem de vista, `/race` a posta de novo.
race-already-in = Você já está nesta corrida.
race-not-in = Você não está nesta corrida. Até a largada, o botão <b>Entrar</b> resolve isso.
race-needs-company = Para haver corrida, falta mais alguém. `/mystery` é a mesma coisa, sem a concorrência.
race-host-starts = <b>{ $host }</b> pode estar esperando mais gente. Daqui a pouco você também poderá dar a largada: { $when }.
race-not-started = Esta corrida ainda não começou.
race-under-way = Esta corrida já começou e não aceita mais ninguém. Abra outra com `/race`.
race-too-late-to-leave = A corrida já começou. Aperte <b>Jogar</b> e use `/quit`, para ninguém ter de esperar por você.
challenge-is-yours = Este desafio é seu, e o resultado a ser batido também.
challenge-just-posted = Você acabou de postar este desafio.
challenge-full = Este desafio está lotado: já tem { $most } participantes.
contest-over =
    { $kind ->
        [race] Esta corrida acabou. Abra outra com `/race`.
        [challenge] Este desafio acabou. Abra uma corrida com `/race`.
       *[contest] Este torneio está encerrado.
    }
contest-gone = Essa disputa acabou e não está mais salva. Abra uma nova corrida com `/race`.
contest-no-hints = Neste torneio não vale pedir dicas. Isso não custou nada.
contest-already-open = Este servidor já tem um torneio aberto: <b>{ $case }</b>, até { $when }. `/contest close` o encerra, e `/contest results` pode postá-lo de novo.
contest-bad-hours = Um torneio dura de { $least } a { $most } horas.
contest-no-such-case = Não há nenhum caso com esse nome aqui. Escolha uma das sugestões, ou digite `mystery` para um mistério novo.
contest-none-open = Não há torneio aberto aqui. `/contest results` mostra o último.
contest-none = Este servidor não teve torneios nos últimos { $days } dias. Abra um com `/contest open`.

## /contest results

results-title = 📋 Resultados: { $case }
results-open =
    Aberto até { $when }, { $hints ->
        [off] sem dicas.
       *[allowed] com dicas.
    }
results-closed =
    Encerramento: { $when }. { $hints ->
        [off] Não valia pedir dicas.
       *[allowed] Valia pedir dicas.
    } Estes resultados ficam guardados até { $kept }.
results-empty = Ninguém participou.
results-more = Há mais { $count } no arquivo.
results-others = Outro torneio…
results-opened-on = Aberto em { $day }
results-post = Postar neste canal

## The file's headings, and what its Outcome column can say

sheet-place = Posição
sheet-player = Participante
sheet-user = Usuário do Discord
sheet-outcome = Resultado
sheet-score = Pontuação
sheet-moves = Jogadas
sheet-hints = Dicas
sheet-wrong-answers = Respostas erradas
sheet-started = Início (UTC)
sheet-finished = Fim (UTC)
sheet-seconds = Tempo em segundos
sheet-solved = resolveu
sheet-lost = perdeu
sheet-gave-up = desistiu
sheet-playing = jogando
sheet-unfinished = não terminou

## The best results on a server's own case

best-button = Melhores resultados
best-title = 🏆 Melhores resultados: { $title }
best-count =
    { $count ->
        [0] Ninguém resolveu ainda. Inaugure a lista com `/start case:{ $name }`.
        [1] Só uma pessoa resolveu. Arrisque com `/start case:{ $name }`.
       *[other] { $count } detetives já resolveram. Arrisque com `/start case:{ $name }`.
    }
best-footer = A melhor vitória de cada pessoa, fora de corridas e torneios.
best-file-button = Todos, em arquivo
best-file = O melhor resultado de cada pessoa no caso <b>{ $name }</b> está neste arquivo.
best-no-such-case = Este servidor não tem um caso próprio com esse nome, ou ele ainda é rascunho. Escolha uma das sugestões.
best-unlisted = Os resultados só são guardados para a versão publicada de um caso, e esta é outra.
