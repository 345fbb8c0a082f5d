### The almanac, in which a player looks a city up. The facts that it shows are in mystery.ftl.

## Refusals

almanac-name-needed = Name a city, a country or a fact to look up.
almanac-unknown = The almanac has no page by that name.
# Follows either of the two above.
almanac-coverage =
    { $count ->
        [one] It covers the { $count } city that a generated mystery can visit.
       *[other] It covers the { $count } cities that a generated mystery can visit.
    }
almanac-misspelt = The almanac has no page by that name. Did you mean <b>{ $name }</b>?
# $cities is a list with "or" in it.
almanac-ambiguous = That could be { $cities }. Which one?
# The last item of that list, when it is long.
almanac-other-cities =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }

## A country's list of cities

almanac-country-footer = Look up a city for its facts.

## The cities that have a fact

almanac-facts-title = 📖 Where to find it

## A city's page. Each value gets a capital letter when it is shown.

almanac-city-title = { $city }, { $country }
almanac-heading-money = Money
almanac-heading-languages = Languages
almanac-heading-flag = Flag
almanac-heading-whereabouts = Where
almanac-heading-water = Water
almanac-heading-traffic = Roads
almanac-heading-time = Standard time
almanac-heading-note = Worth knowing
almanac-heading-city = The city
almanac-heading-country = The country
# Heads a list of countries, which need not be complete.
almanac-heading-neighbours = Neighbouring countries include
almanac-heading-landmarks = See
almanac-heading-dish = Eat
almanac-heading-pastime = Make time for

almanac-km = { $km } km
# $offset is something like +5:30.
almanac-utc = UTC{ $offset }
almanac-no-water = none listed
# Joins things that may have commas in them.
almanac-list = { $most }; { $last }
almanac-borders = its neighbours include { $countries }

# As in "soles (Peruvian sol, PEN)".
almanac-money = { $money } ({ $currency }, { $code })

# $colours and $emblems are lists of the words below.
almanac-flag = { $colours }, with { $emblems }
almanac-flag-black = black
almanac-flag-blue = blue
almanac-flag-green = green
almanac-flag-orange = orange
almanac-flag-red = red
almanac-flag-white = white
almanac-flag-yellow = yellow
almanac-flag-bird = a bird
almanac-flag-crescent = a crescent
almanac-flag-cross = a cross
almanac-flag-star = at least one star
almanac-flag-sun = the sun
almanac-flag-arms = a coat of arms

# $latitude and $longitude are each one of the four below.
almanac-position = { $latitude }, { $longitude }
almanac-degrees-north = { $degrees }° N
almanac-degrees-south = { $degrees }° S
almanac-degrees-east = { $degrees }° E
almanac-degrees-west = { $degrees }° W
