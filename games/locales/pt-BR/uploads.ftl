### Model-written. The notes on each message are in the English file.

draft-name = { $name } (rascunho)
upload-unknown = Este servidor não tem nenhum caso com esse nome. `/case list` mostra os que ele tem.
upload-changed = Esse caso já foi alterado ou removido. `/case list` mostra os que este servidor tem.

## /case new and /case get

starter-title = 📝 Escreva um caso
starter-steps =
    O arquivo anexo é um caso pequeno e completo, com um comentário em cada parte.

    1. Abra-o em qualquer editor de texto e troque as palavras pelas suas.
    2. Salve-o com o nome que o seu caso deve ter.
    3. Envie-o com `/case add`. O bot lista o que estiver errado e prova que dá para vencer.

    Adicione com `draft:True` para testá-lo antes de todo mundo.
get-title = 📄 { $name }
get-as-written = Aqui está o arquivo, do jeito que foi adicionado. Edite e mande de volta com `/case add`.
get-tidied = Aqui está o caso, na formatação do bot e sem os comentários. Edite e mande de volta com `/case add`.

## /case add

upload-no-file = Anexe o arquivo do caso.
upload-bad-name = O caso leva o nome do arquivo, então esse nome precisa ter de 1 a { $most } letras ou algarismos.
upload-name-taken = O bot já tem um caso chamado { $name }. Renomeie o arquivo.
upload-too-large = O arquivo de um caso pode ter no máximo { $mebibytes } MiB.
upload-foreign-host = Esse arquivo não está hospedado no Discord, então não foi baixado.
upload-not-fetched = Não foi possível baixar o arquivo do Discord. Anexe-o de novo, por favor.
upload-over-quota = O caso está em ordem, mas um servidor pode guardar { $cases } casos e { $mebibytes } MiB, contando as versões antigas usadas por partidas em andamento, e { $in_all } MiB com as de partidas encerradas. `/case list` mostra tudo, e `/case remove` abre espaço.
upload-rejected-title = ❌ O caso “{ $name }” não foi adicionado
upload-rejected = Corrija o que está listado aqui e adicione de novo.
upload-report-attached = O relatório completo está em anexo.
upload-added-title = ✅ O caso “{ $name }” foi adicionado
upload-replaced-title = ✅ O caso “{ $name }” foi substituído
upload-playable = Qualquer pessoa deste servidor pode jogá-lo com `/start case:{ $name }`.
upload-drafted-title = ✅ O caso “{ $name }” foi salvo como rascunho
upload-draft-playable = Só quem gerencia o servidor pode abri-lo, com `/start case:{ $name }`. Para publicar, adicione de novo sem `draft`.
upload-draft-kept = O rascunho dele é diferente, então também foi mantido. `/case remove case:{ $name }` o descarta.
upload-games-updated =
    { $games ->
        [1] Só os textos mudaram, então a partida em andamento já usa os novos.
       *[other] Só os textos mudaram, então as { $games } partidas em andamento já usam os novos.
    }
upload-games-keep-version =
    { $games ->
        [1] Uma partida em andamento continua na versão em que começou, que tem outras regras.
       *[other] { $games } partidas em andamento continuam nas versões em que começaram, que têm outras regras.
    }
upload-encoding = O arquivo não está em UTF-8, então foi lido como { $encoding }. Se “{ $word }” saiu errado, salve em UTF-8 e adicione de novo.
upload-par = Par
upload-par-undecided = indeterminado
upload-locations = Lugares
upload-leads = Pessoas e pistas

solution-button = Ver a solução
solution-title = 🔑 Como vencer “{ $name }”
solution-shortest =
    { $moves ->
        [1] A vitória mais curta, sem chutes, leva { $moves } jogada.
       *[other] A vitória mais curta, sem chutes, leva { $moves } jogadas.
    }
solution-not-proven =
    { $moves ->
        [1] Esta vitória, sem chutes, leva { $moves } jogada. Pode haver uma mais curta.
       *[other] Esta vitória, sem chutes, leva { $moves } jogadas. Pode haver uma mais curta.
    }
solution-undecided = Este caso é enrolado demais para o bot achar uma solução.
solution-step = { $number }. `{ $command }`

## /case remove

purge-question = Apagar o caso “{ $name }” e as partidas dele?
purge-warning =
    { $games ->
        [0] Isso apaga todas as versões do caso. Ninguém tem partida dele.
        [1] Isso apaga todas as versões do caso e { $games } partida (em andamento: { $unfinished }).
       *[other] Isso apaga todas as versões do caso e { $games } partidas (em andamento: { $unfinished }).
    } Os torneios dele vão junto, com os resultados. Não dá para desfazer.
purge-yes = Apagar
purge-no = Manter
purge-cancelled = Nada foi apagado.
upload-removed-title = 🗑️ O caso “{ $name }” foi removido
upload-removed = Os melhores resultados dele foram zerados. As partidas em andamento ainda podem ser terminadas, e até lá ele conta na cota. Remover com `purge` apaga essas também.
upload-draft-removed = A versão publicada, se houver, fica como está.
upload-purged =
    { $games ->
        [1] Todas as versões foram apagadas, junto com { $games } partida.
       *[other] Todas as versões foram apagadas, junto com { $games } partidas.
    }

## /case list

uploads-title = 📁 Casos deste servidor
uploads-none = Nenhum ainda. Quem tem a permissão Gerenciar servidor pode escrever um com `/case new` e `/case add`.
uploads-titled = <b>{ $name }</b>: { $title }
uploads-old-version = { $case }<i> (versão antiga, ainda usada por uma partida)</i>
uploads-finished-version = { $case }<i> (versão antiga, usada só por partidas encerradas, fora da cota)</i>
uploads-draft = { $case }<i> (rascunho)</i>
uploads-count-name = Casos
uploads-count = { $count } de { $most }
uploads-size-name = Tamanho
uploads-size = { $kibibytes } KiB de { $mebibytes } MiB
