### Generated cases. Their cities, witnesses and plots are in games/atlas/.

difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard

length-standard = standard
length-long = long
length-epic = epic
length-finale = the finale

# In the debrief, for a city that has no note in the atlas. $sights is a list of landmarks.
mystery-sights = Visitors come for { $sights }.

# A clue: a sentence that describes an object, and then the two that Carmen wrote on it.
mystery-note = { $object } "{ $hint } { $sign_off }"

## What a lead knows about. Each is shown beside a name, and with a capital letter as a heading.

topic-trail = her trail
topic-money = money
topic-language = language
topic-landmark = sights
topic-dish = food
topic-pastime = things to do
topic-water = water
topic-flag = flag
topic-traffic = roads
topic-whereabouts = part of the world
topic-country = coasts and borders
topic-city = kind of city
topic-distance = distance
topic-direction = direction
topic-time = standard time

## Facts that are worked out. They stand for {fact} in games/atlas/story/reasoning.toml.

claim-further = more than { $km } km from here
claim-nearer = less than { $km } km from here
claim-direction =
    { $way ->
        [north] further north than { $city }
        [south] further south than { $city }
        [east] further east than { $city }
       *[west] further west than { $city }
    }
claim-direction-here =
    { $way ->
        [north] further north than here
        [south] further south than here
        [east] further east than here
       *[west] further west than here
    }
# Each has two digits, as in 15:30.
claim-at-noon = it is { $hour }:{ $minute } when it is noon here
claim-same-time = the clocks agree with ours
# $hours is 2 or more.
claim-clocks-ahead = the clocks are at least { $hours } hours ahead of ours
claim-clocks-behind = the clocks are at least { $hours } hours behind ours
claim-clocks-within = the clocks differ from ours by { $hours } hours at most
# These two are for the list of what the player knows.
claim-not = not { $fact }
claim-either = either { $fact }, or { $other }

## How travellers differ. A look is listed as it is here, and after "no".

trait-hair = hair
trait-hat = hat
trait-eyewear = eyewear
trait-coat = coat
trait-neckwear = neckwear
look-black-hair = black hair
look-red-hair = red hair
look-silver-hair = silver hair
look-beret = beret
look-sun-hat = sun hat
look-bowler-hat = bowler hat
look-spectacles = spectacles
look-sunglasses = sunglasses
look-monocle = monocle
look-green-coat = green coat
look-blue-coat = blue coat
look-yellow-coat = yellow coat
look-pearls = pearls
look-striped-scarf = striped scarf
look-bow-tie = bow tie

## The same looks, as they stand for {fact} in games/atlas/story/looks.toml.

cited-black-hair = black hair
cited-red-hair = red hair
cited-silver-hair = silver hair
cited-beret = a beret
cited-sun-hat = a sun hat
cited-bowler-hat = a bowler hat
cited-spectacles = spectacles
cited-sunglasses = sunglasses
cited-monocle = a monocle
cited-green-coat = a green coat
cited-blue-coat = a blue coat
cited-yellow-coat = a yellow coat
cited-pearls = pearls
cited-striped-scarf = a striped scarf
cited-bow-tie = a bow tie

## A fact stands for {fact} in a sentence of games/atlas/story/evidence.toml, and is also shown in
## the almanac. All the facts of one group must fit the same sentences.

## Flags

fact-flag-black = a flag with black in it
fact-flag-blue = a flag with blue in it
fact-flag-green = a flag with green in it
fact-flag-orange = a flag with orange in it
fact-flag-red = a flag with red in it
fact-flag-white = a flag with white in it
fact-flag-yellow = a flag with yellow or gold in it
fact-flag-bird = a flag with a bird on it
fact-flag-crescent = a flag with a crescent on it
fact-flag-cross = a flag with a cross on it
fact-flag-star = a flag with at least one star on it
fact-flag-sun = a flag with the sun on it
fact-flag-no-blue = a flag without any blue
fact-flag-no-green = a flag without any green
fact-flag-no-red = a flag without any red
fact-flag-no-white = a flag without any white
fact-flag-no-yellow = a flag without any yellow or gold
fact-flag-no-star = a flag without a single star

## Traffic

fact-traffic-left = the traffic keeps to the left
fact-traffic-right = the traffic keeps to the right

## Countries

fact-country-eu = a country in the European Union
fact-country-island = an island nation
fact-country-landlocked = a landlocked country
fact-country-coastal = a country with a sea coast
# $country is a name from the atlas, with its article if it takes one.
fact-country-border = a country that borders { $country }

## Cities

fact-city-capital = a national capital
fact-city-not-capital = a city that isn't its country's capital
fact-city-high = a city over 1,000 metres above sea level
fact-city-olympics = a city that has hosted the Summer Olympics

## Whereabouts

fact-in-africa = in Africa
fact-in-asia = in Asia
fact-in-europe = in Europe
fact-in-north-america = in North America
fact-in-oceania = in Oceania
fact-in-south-america = in South America
fact-north-of-equator = north of the equator
fact-south-of-equator = south of the equator
fact-in-tropics = in the tropics
fact-outside-tropics = outside the tropics
