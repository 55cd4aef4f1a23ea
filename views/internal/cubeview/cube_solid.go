package cubeview

import (
	"math"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// vec3 is a point in space: rightward, downward and away from the viewer.
// Its axes are the bits of a corner's index.
type vec3 [3]float64

func (v vec3) dot(w vec3) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// cornerVector is a corner of the cube of side 1 round the origin.
func cornerVector(corner int) (v vec3) {
	for axis := range v {
		v[axis] = float64(corner>>axis&1) - 0.5
	}
	return v
}

// Turning is a cube a share of the way through the turn that brought it to its corners.
// The zero value is at rest.
type Turning struct {
	Turn  cube.Turn
	Share float64
}

func (t Turning) moving() bool { return t.Turn != 0 && t.Share < 1 }

// turnPlanes gives each quarter turn as the axis that it takes onto another.
var turnPlanes = map[cube.Turn]struct{ from, onto int }{
	cube.TurnRight: {0, 2}, cube.TurnLeft: {2, 0},
	cube.TurnUp: {2, 1}, cube.TurnDown: {1, 2},
	cube.TurnClockwise: {0, 1}, cube.TurnAnticlockwise: {1, 0},
}

// pose takes a point back through the part of the turn that is still to come.
func (t Turning) pose(v vec3) vec3 {
	switch {
	case !t.moving():
	case t.Turn == cube.Mirror:
		v[0] *= -math.Cos(math.Pi * t.Share)
	default:
		plane := turnPlanes[t.Turn]
		sin, cos := math.Sincos((t.Share - 1) * math.Pi / 2)
		from, onto := v[plane.from], v[plane.onto]
		v[plane.from] = from*cos - onto*sin
		v[plane.onto] = from*sin + onto*cos
	}
	return v
}

// camera is an oblique projection, from the right and above. It keeps the front of a cube at rest square.
type camera struct {
	centre picture.Point
	side   picture.Point // how wide and how tall a face is that looks at the viewer
	depth  picture.Point // how far the back lies to the right of the front, and above it
}

func (c camera) offset(v vec3) picture.Point {
	return picture.Point{X: v[0]*c.side.X + v[2]*c.depth.X, Y: v[1]*c.side.Y - v[2]*c.depth.Y}
}

// sight is the direction in which the camera looks.
func (c camera) sight() vec3 { return vec3{-c.depth.X / c.side.X, c.depth.Y / c.side.Y, 1} }

// solid is a cube as a camera sees it.
type solid struct {
	corners  [8]picture.Point
	distance [8]float64
	normals  [3][2]vec3 // by axis and side, pointing out
	sight    vec3
}

// see projects a cube. One that is turning steps back as far as it must to stay in the same frame.
func (c camera) see(turning Turning) solid {
	s := solid{sight: c.sight()}
	zoom := 1.0
	for corner := range s.corners {
		at := c.offset(turning.pose(cornerVector(corner)))
		zoom = min(zoom, (c.side.X+c.depth.X)/2/math.Abs(at.X), (c.side.Y+c.depth.Y)/2/math.Abs(at.Y))
	}
	for corner := range s.corners {
		v := turning.pose(cornerVector(corner))
		at := c.offset(v)
		s.corners[corner] = picture.Point{X: c.centre.X + zoom*at.X, Y: c.centre.Y + zoom*at.Y}
		s.distance[corner] = v.dot(s.sight)
	}
	for axis := range s.normals {
		for side := range 2 {
			var outward vec3
			outward[axis] = float64(2*side - 1)
			s.normals[axis][side] = turning.pose(outward)
		}
	}
	return s
}

func (s solid) facing(axis, side int) bool { return s.normals[axis][side].dot(s.sight) < 0 }

// outline lists the corners of a face, in order round it.
func (s solid) outline(axis, side int) []picture.Point {
	first := side << axis
	along := 1 << ((axis + 1) % 3)
	across := 1 << ((axis + 2) % 3)
	return []picture.Point{
		s.corners[first], s.corners[first|along], s.corners[first|along|across], s.corners[first|across],
	}
}

// tone is the colour of a face in a light from above.
func tone(normal vec3) role.Role {
	switch sideways := math.Abs(normal[0]); {
	case -normal[1] > max(sideways, math.Abs(normal[2])):
		return role.TopFace
	case math.Abs(normal[2]) > sideways:
		return role.FrontFace
	}
	return role.SideFace
}

func (s solid) paintFaces(picture *picture.Collage) {
	for axis, normals := range s.normals {
		for side, normal := range normals {
			if s.facing(axis, side) {
				color := tone(normal)
				picture.Fill(s.outline(axis, side), func(role.Role) role.Role { return color })
			}
		}
	}
}

// shadeFaces colours two opposite faces. The one that is hidden shows through.
func (s solid) shadeFaces(picture *picture.Collage, axis int) {
	picture.Fill(s.outline(axis, 0), func(role.Role) role.Role { return role.FirstFace })
	picture.Fill(s.outline(axis, 1), func(under role.Role) role.Role {
		if under == role.FirstFace {
			return role.BothFaces
		}
		return role.SecondFace
	})
}

// paintEdges draws the edges that are in sight, or else the fainter ones behind.
func (s solid) paintEdges(picture *picture.Collage, inSight bool) {
	color := role.Edge
	if !inSight {
		color = role.HiddenEdge
	}
	if picture.Area.Mono() {
		color = role.Filled
	}
	dashed := !inSight && picture.Area.Mono()
	for corner, from := range s.corners {
		for axis := range 3 {
			second, third := (axis+1)%3, (axis+2)%3
			seen := s.facing(second, corner>>second&1) || s.facing(third, corner>>third&1)
			if corner>>axis&1 == 0 && seen == inSight {
				picture.Stroke(from, s.corners[corner|1<<axis], color, dashed)
			}
		}
	}
}
