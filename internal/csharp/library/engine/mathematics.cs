// The stored types of the Unity.Mathematics package. Its functions have no outline, so they are unknown.

using System;

namespace Unity.Mathematics
{
    [Serializable] struct float2 { public float x, y; public float2(float x, float y) { this.x = x; this.y = y; } }
    [Serializable] struct float3 { public float x, y, z; public float3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct float4 { public float x, y, z, w; public float4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; } }
    [Serializable] struct double2 { public double x, y; public double2(double x, double y) { this.x = x; this.y = y; } }
    [Serializable] struct double3 { public double x, y, z; public double3(double x, double y, double z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct double4 { public double x, y, z, w; public double4(double x, double y, double z, double w) { this.x = x; this.y = y; this.z = z; this.w = w; } }
    [Serializable] struct int2 { public int x, y; public int2(int x, int y) { this.x = x; this.y = y; } }
    [Serializable] struct int3 { public int x, y, z; public int3(int x, int y, int z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct int4 { public int x, y, z, w; public int4(int x, int y, int z, int w) { this.x = x; this.y = y; this.z = z; this.w = w; } }
    [Serializable] struct uint2 { public uint x, y; public uint2(uint x, uint y) { this.x = x; this.y = y; } }
    [Serializable] struct uint3 { public uint x, y, z; public uint3(uint x, uint y, uint z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct uint4 { public uint x, y, z, w; public uint4(uint x, uint y, uint z, uint w) { this.x = x; this.y = y; this.z = z; this.w = w; } }
    [Serializable] struct bool2 { public bool x, y; public bool2(bool x, bool y) { this.x = x; this.y = y; } }
    [Serializable] struct bool3 { public bool x, y, z; public bool3(bool x, bool y, bool z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct bool4 { public bool x, y, z, w; public bool4(bool x, bool y, bool z, bool w) { this.x = x; this.y = y; this.z = z; this.w = w; } }

    [Serializable] struct float2x2 { public float2 c0, c1; } [Serializable] struct float2x3 { public float2 c0, c1, c2; }
    [Serializable] struct float2x4 { public float2 c0, c1, c2, c3; }
    [Serializable] struct float3x2 { public float3 c0, c1; } [Serializable] struct float3x3 { public float3 c0, c1, c2; }
    [Serializable] struct float3x4 { public float3 c0, c1, c2, c3; }
    [Serializable] struct float4x2 { public float4 c0, c1; } [Serializable] struct float4x3 { public float4 c0, c1, c2; }
    [Serializable] struct float4x4 { public float4 c0, c1, c2, c3; }

    [Serializable] struct quaternion
    {
        public float4 value;
        public quaternion(float x, float y, float z, float w) { value = new float4(x, y, z, w); }
        public static readonly quaternion identity = new quaternion(0, 0, 0, 1);
    }
    [Serializable] struct RigidTransform { public quaternion rot; public float3 pos; }
    [Serializable] struct half { public ushort value; }
}
